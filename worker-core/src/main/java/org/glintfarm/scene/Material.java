package org.glintfarm.scene;

import java.io.Serializable;
import java.util.List;

/** How a surface answers light. */
public sealed interface Material extends Serializable {

    /** The radiance that leaves the front face. */
    Rgb emission();

    /** Roughly the share of light that the surface sends on, as a denoiser wants it. */
    Rgb albedo();

    /** What the Whitted integrator shades in this material's place. */
    Phong asPhong();

    /** This without its textures, its holes and the glow of its back. */
    default Material plain() {
        return this;
    }

    default List<Slot.Use> textures() {
        return List.of();
    }

    default Cover cover() {
        return Cover.SOLID;
    }

    /** Whether the {@link #emission} leaves the back too. */
    default boolean glowsBehind() {
        return false;
    }

    default Material glowingBehind() {
        return emission().isBlack() ? this : new Textured(plain(), textures(), cover(), true);
    }

    default boolean catchesShadows() {
        return plain() instanceof ShadowCatcher;
    }

    /** The classic terms, each a factor on the light that it names. */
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
        public Rgb albedo() {
            Rgb sum = diffuse.plus(reflection).plus(transmission);
            return sum.times(1 / Math.max(1, sum.largest()));
        }

        @Override
        public Phong asPhong() {
            return this;
        }
    }

    /** Scatters evenly in every direction. */
    record Matte(Rgb color, Rgb emission) implements Material {
        @Override
        public Rgb albedo() {
            return color;
        }

        @Override
        public Phong asPhong() {
            return new Phong(Rgb.BLACK, color, Rgb.BLACK, 1, Highlight.PHONG, Rgb.BLACK, Rgb.BLACK, 1, emission);
        }
    }

    /**
     * glTF's metallic-roughness model, with its extensions for ior, transmission and volume.
     *
     * @param thin whether the surface is a sheet, which light crosses without bending, or the boundary of a solid
     * @param absorption inside a solid, light fades as exp(-absorption x distance)
     */
    record Pbr(
            Rgb color,
            double metallic,
            double roughness,
            double ior,
            double transmission,
            boolean thin,
            Rgb absorption,
            Rgb emission)
            implements Material {

        /** Narrower highlights of a point light would fall between the samples. */
        public static final double SMOOTHEST_HIGHLIGHT = 0.2;

        /** Of the light that a rough metal no longer mirrors, what its highlight leaves over. */
        public static final double METAL_DIFFUSED = 0.7;

        /** The share of light that the non-metal reflects head on. */
        public double glaze() {
            return (ior - 1) * (ior - 1) / ((ior + 1) * (ior + 1));
        }

        @Override
        public Rgb albedo() {
            return color;
        }

        /** The smoother the surface, the more it reflects or refracts a sharp image; the rest becomes diffuse. */
        @Override
        public Phong asPhong() {
            double glaze = glaze();
            Rgb reflected = color.times(metallic).plus(Rgb.grey(glaze * (1 - metallic)));
            double entering = (1 - metallic) * (1 - glaze);
            double sharp = (1 - roughness) * (1 - roughness);
            double clear = transmission * (1 - roughness);
            double width = StrictMath.pow(Math.max(roughness, SMOOTHEST_HIGHLIGHT), 4);
            return new Phong(
                    Rgb.BLACK,
                    color.times(entering * (1 - clear)).plus(color.times(metallic * (1 - sharp) * METAL_DIFFUSED)),
                    reflected.times(1 / (4 * width)),
                    Math.max(1, 2 / width - 2),
                    Highlight.BLINN,
                    reflected.times(sharp),
                    (thin ? color : color.root()).times(entering * clear),
                    thin ? 1 : ior,
                    emission);
        }
    }

    /** Shows its colour whatever the light, from both sides, and lights nothing. */
    record Unlit(Rgb color) implements Material {
        @Override
        public Rgb emission() {
            return Rgb.BLACK;
        }

        @Override
        public Rgb albedo() {
            return color;
        }

        @Override
        public Phong asPhong() {
            return new Matte(Rgb.BLACK, color).asPhong();
        }
    }

    /**
     * A floor that shows the camera what is behind it, darkened by the shadows that fall on it. To other rays it is
     * matte, and from behind it is not there.
     */
    record ShadowCatcher(Rgb color) implements Material {
        @Override
        public Rgb emission() {
            return Rgb.BLACK;
        }

        @Override
        public Rgb albedo() {
            return color;
        }

        @Override
        public Phong asPhong() {
            return new Matte(color, Rgb.BLACK).asPhong();
        }
    }

    /** A plain material whose values vary over its surface, that has holes, or whose back glows. */
    record Textured(Material plain, List<Slot.Use> textures, Cover cover, boolean glowsBehind) implements Material {
        public Textured {
            textures = List.copyOf(textures);
        }

        /** The plain material itself if the rest changes nothing. */
        public static Material of(Material plain, List<Slot.Use> textures, Cover cover) {
            return textures.isEmpty() && cover.equals(Cover.SOLID)
                    ? plain
                    : new Textured(plain, textures, cover, false);
        }

        @Override
        public Rgb emission() {
            return plain.emission();
        }

        @Override
        public Rgb albedo() {
            return plain.albedo();
        }

        @Override
        public Phong asPhong() {
            return plain.asPhong();
        }
    }

    enum Highlight {
        /** By the angle between the mirror direction and the light. */
        PHONG,
        /** By the angle between the normal and the half vector. */
        BLINN
    }
}
