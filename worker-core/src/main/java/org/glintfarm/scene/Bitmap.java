package org.glintfarm.scene;

/** A grid of 8-bit texels. The array is too large to copy: nobody may change it once it is handed in. */
public final class Bitmap extends Asset implements Texture.Source {
    private static final long serialVersionUID = 1;

    private final int width;
    private final int height;
    private final int[] argb;

    /** {@code argb} has the rows from the top. Colours are not multiplied by alpha. */
    public Bitmap(int width, int height, int[] argb) {
        super(Digest.of(width, height, argb));
        this.width = width;
        this.height = height;
        this.argb = argb;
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
}
