package org.glintfarm.scene;

import java.io.Serializable;

/** A value of a material that a texture can multiply. A material ignores those that it lacks. */
public enum Slot {
    /** Also a Phong material's diffuse term. */
    COLOR,
    EMISSION,
    METALLIC,
    ROUGHNESS,
    TRANSMISSION,
    AMBIENT,
    SPECULAR,
    REFLECTION,
    /** Tilts the normal instead, as a glTF normal map does. */
    NORMAL,
    /** Dims the light that the Whitted integrator casts no shadow for. Paths find occlusion themselves. */
    OCCLUSION,
    OPACITY;

    public enum Channel {
        ALL,
        RED,
        GREEN,
        BLUE,
        ALPHA
    }

    /**
     * A texture in a slot.
     *
     * @param channel a single one counts as grey; where a number is wanted, all of them count as their mean
     * @param strength of a normal map or of occlusion, as in glTF
     */
    public record Use(Slot slot, Texture texture, Channel channel, double strength) implements Serializable {}
}
