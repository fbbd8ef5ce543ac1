package org.glintfarm.scene;

import java.io.Serializable;

/**
 * What a ray sees when it meets nothing: a colour times an equirectangular map.
 *
 * @param map its top row is straight up, its middle column looks along +x, and +z is to the right of that
 * @param rotation turns the map about y, in degrees, as a transform turns an object
 */
public record Sky(Rgb colour, Image map, double rotation) implements Serializable {

    public static Sky of(Rgb colour) {
        return new Sky(colour, Image.WHITE, 0);
    }

    public boolean hasMap() {
        return !map.equals(Image.WHITE);
    }
}
