package org.glintfarm.scene;

import java.io.Serializable;

/** The full frame's size in pixels, and how its values are stored in 8 bits. */
public record Picture(int width, int height, Encoding encoding) implements Serializable {

    public Region whole() {
        return new Region(0, 0, width, height);
    }
}
