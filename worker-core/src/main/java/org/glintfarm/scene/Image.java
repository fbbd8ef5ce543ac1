package org.glintfarm.scene;

/** A grid of linear colours. The array is too large to copy: nobody may change it once it is handed in. */
public final class Image extends Asset implements Texture.Source {
    public static final Image WHITE = new Image(1, 1, new float[] {1, 1, 1});

    private static final long serialVersionUID = 1;

    private final int width;
    private final int height;
    private final float[] rgb;

    /** {@code rgb} has the rows from the top, three finite values of at least 0 for each texel. */
    public Image(int width, int height, float[] rgb) {
        super(Digest.of(width, height, rgb));
        this.width = width;
        this.height = height;
        this.rgb = rgb;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public float[] rgb() {
        return rgb;
    }
}
