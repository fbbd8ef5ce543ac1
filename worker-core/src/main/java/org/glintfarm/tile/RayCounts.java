package org.glintfarm.tile;

import java.io.Serializable;

/** How many rays of each kind were traced. {@code shadow} is one for each hit and each light that it faces. */
public record RayCounts(long camera, long cameraHits, long shadow, long reflection, long refraction)
        implements Serializable {
    public static final RayCounts NONE = new RayCounts(0, 0, 0, 0, 0);

    public RayCounts plus(RayCounts other) {
        return new RayCounts(
                camera + other.camera,
                cameraHits + other.cameraHits,
                shadow + other.shadow,
                reflection + other.reflection,
                refraction + other.refraction);
    }
}
