package org.glintfarm.scene;

import java.io.Serializable;

/**
 * A pattern laid on a surface. As in glTF, u runs from 0 at its left to 1 at its right, and v from its top down.
 *
 * @param encoding of a bitmap's colours; its alpha is always linear
 * @param blocky whether texels show as squares from close by, instead of blending
 * @param set which of a mesh's {@link Mapping#coordinates} to use
 */
public record Texture(
        Source source, Encoding encoding, Wrap wrapU, Wrap wrapV, boolean blocky, int set, Placement placement)
        implements Serializable {
    public sealed interface Source extends Serializable permits Bitmap, Image, Checker {
        /** Whether any of it is less than opaque. */
        default boolean hasAlpha() {
            return false;
        }
    }

    /** Two squares by two. */
    public record Checker(Rgb even, Rgb odd) implements Source {}

    public enum Wrap {
        REPEAT,
        CLAMP,
        MIRROR
    }

    /** The pattern is read at (uFromU u + uFromV v + uShift, vFromU u + vFromV v + vShift). */
    public record Placement(double uFromU, double uFromV, double uShift, double vFromU, double vFromV, double vShift)
            implements Serializable {
        public static final Placement IDENTITY = new Placement(1, 0, 0, 0, 1, 0);
    }

    public static Texture of(Source source, Encoding encoding) {
        return new Texture(source, encoding, Wrap.REPEAT, Wrap.REPEAT, false, 0, Placement.IDENTITY);
    }
}
