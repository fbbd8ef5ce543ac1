package org.glintfarm.scene;

import java.io.Serializable;

/**
 * How much of a surface is there at all. Light goes straight through the rest.
 *
 * @param opacity times the material's {@link Slot#OPACITY} and the mesh's {@link Mapping#opacities}
 * @param cutoff the least opacity that a mask keeps
 * @param hidesBack whether the camera sees through the surface from behind
 */
public record Cover(Mode mode, double opacity, double cutoff, boolean hidesBack) implements Serializable {
    public static final Cover SOLID = new Cover(Mode.SOLID, 1, 0, false);

    public enum Mode {
        SOLID,
        MASK,
        BLEND
    }
}
