package org.glintfarm.scene;

import java.io.Serializable;

/** A light that is no object, and that the camera does not see. */
public sealed interface Light extends Serializable {

    /** Colour times intensity: what a white matte surface shows when it faces the light, one unit away. */
    Rgb strength();

    record Point(Vec3 position, Rgb strength, Falloff falloff) implements Light {}

    /** Full within {@code innerAngle} degrees of its direction, and dark beyond {@code outerAngle}. */
    record Spot(Vec3 position, Vec3 direction, double innerAngle, double outerAngle, Rgb strength, Falloff falloff)
            implements Light {}

    /** Infinitely far away, and {@code angle} degrees wide; {@code direction} is the way that its light travels. */
    record Directional(Vec3 direction, Rgb strength, double angle) implements Light {}

    enum Falloff {
        NONE,
        INVERSE_SQUARE
    }
}
