package org.glintfarm.scene;

import java.io.Serializable;

/** How a surface answers light. */
public sealed interface Material extends Serializable {

    /** What the Whitted integrator shades in this material's place. */
    Phong asPhong();

    /** The classic terms, each a factor on the light that it names. {@code emission} leaves the front face only. */
    record Phong(
            Rgb ambient,
            Rgb diffuse,
            Rgb specular,
            double shininess,
            Highlight highlight,
            Rgb reflection,
            Rgb transmission,
            double ior,
            Rgb emission)
            implements Material {
        @Override
        public Phong asPhong() {
            return this;
        }
    }

    /** Scatters evenly in every direction. */
    record Matte(Rgb color, Rgb emission) implements Material {
        @Override
        public Phong asPhong() {
            return new Phong(Rgb.BLACK, color, Rgb.BLACK, 1, Highlight.PHONG, Rgb.BLACK, Rgb.BLACK, 1, emission);
        }
    }

    enum Highlight {
        /** By the angle between the mirror direction and the light. */
        PHONG,
        /** By the angle between the normal and the half vector. */
        BLINN
    }
}
