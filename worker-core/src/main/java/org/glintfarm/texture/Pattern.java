package org.glintfarm.texture;

import org.glintfarm.scene.Bitmap;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Image;
import org.glintfarm.scene.Shared;
import org.glintfarm.scene.Texture;
import org.jspecify.annotations.Nullable;

/** A {@link Texture} that is ready to read. Immutable. Patterns of one picture share its pyramid while one is held. */
public final class Pattern {
    private static final Shared<Pyramid> PYRAMIDS = new Shared<>();

    public final Texture texture;

    /** Null for a checker. */
    final @Nullable Pyramid pyramid;

    /** Two rows of three, which take u, v and 1 to the placed u and v. */
    final float[] placement;

    /** Three rows of three, which take a {@link Spots#ELLIPSE} to the placed one, in texels. */
    final float[] stretch;

    private Pattern(Texture texture, @Nullable Pyramid pyramid) {
        Texture.Placement place = texture.placement();
        double width = pyramid == null ? 1 : pyramid.width;
        double height = pyramid == null ? 1 : pyramid.height;
        double a = width * place.uFromU();
        double b = width * place.uFromV();
        double c = height * place.vFromU();
        double d = height * place.vFromV();
        this.texture = texture;
        this.pyramid = pyramid;
        this.placement =
                floats(place.uFromU(), place.uFromV(), place.uShift(), place.vFromU(), place.vFromV(), place.vShift());
        this.stretch = floats(a * a, 2 * a * b, b * b, a * c, a * d + b * c, b * d, c * c, 2 * c * d, d * d);
    }

    public static Pattern of(Texture texture) {
        if (texture.source() instanceof Bitmap bitmap) {
            Encoding encoding = texture.encoding();
            return new Pattern(
                    texture, PYRAMIDS.get(bitmap.digest() + encoding, () -> new BytePyramid(bitmap, encoding)));
        }
        if (texture.source() instanceof Image image) {
            return new Pattern(texture, PYRAMIDS.get(image.digest(), () -> new FloatPyramid(image)));
        }
        return new Pattern(texture, null);
    }

    /** Whether both are pictures, and each texel of one covers the same part of a surface as that of the other. */
    boolean liesOn(Pattern other) {
        return pyramid != null
                && other.pyramid != null
                && pyramid.width == other.pyramid.width
                && pyramid.height == other.pyramid.height
                && texture.wrapU() == other.texture.wrapU()
                && texture.wrapV() == other.texture.wrapV()
                && texture.blocky() == other.texture.blocky()
                && texture.set() == other.texture.set()
                && texture.placement().equals(other.texture.placement());
    }

    private static float[] floats(double... values) {
        float[] floats = new float[values.length];
        for (int at = 0; at < values.length; at++) {
            floats[at] = (float) values[at];
        }
        return floats;
    }
}
