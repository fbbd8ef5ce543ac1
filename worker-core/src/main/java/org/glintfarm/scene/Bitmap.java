package org.glintfarm.scene;

import java.util.Arrays;

/** A grid of 8-bit texels. The array is too large to copy: nobody may change it once it is handed in. */
public final class Bitmap extends Asset implements Texture.Source {
    private static final long serialVersionUID = 1;

    private final int width;
    private final int height;
    private final int[] argb;
    private final boolean hasAlpha;

    /** {@code argb} has the rows from the top. Colours are not multiplied by alpha. */
    public Bitmap(int width, int height, int[] argb) {
        super(Digest.of(width, height, argb));
        this.width = width;
        this.height = height;
        this.argb = argb;
        this.hasAlpha = Arrays.stream(argb).anyMatch(texel -> texel >>> 24 < 255);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int[] argb() {
        return argb;
    }

    @Override
    public boolean hasAlpha() {
        return hasAlpha;
    }
}
