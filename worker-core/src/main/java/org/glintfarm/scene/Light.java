package org.glintfarm.scene;

import java.io.Serializable;

/** A light without size, which casts hard shadows. */
public sealed interface Light extends Serializable {

    /** Colour times intensity. */
    Rgb strength();

    record Point(Vec3 position, Rgb strength, Falloff falloff) implements Light {}

    /** Infinitely far away; {@code direction} is the way that its light travels. */
    record Directional(Vec3 direction, Rgb strength) implements Light {}

    enum Falloff {
        NONE,
        INVERSE_SQUARE
    }
}
