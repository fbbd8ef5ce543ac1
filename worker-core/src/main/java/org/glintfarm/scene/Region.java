package org.glintfarm.scene;

import java.io.Serializable;

/** A rectangle of the full frame's pixels. Row 0 is the top. */
public record Region(int x, int y, int width, int height) implements Serializable {
    /** The edge of the square blocks of pixels that are traced together, on a grid that starts at the frame's corner. */
    public static final int BLOCK = 8;

    public static Region between(int left, int top, int right, int bottom) {
        return new Region(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
    }

    /** The first column that lies outside. */
    public int right() {
        return x + width;
    }

    /** The first row that lies outside. */
    public int bottom() {
        return y + height;
    }

    public long pixels() {
        return (long) width * height;
    }

    public boolean isEmpty() {
        return width == 0 || height == 0;
    }

    public boolean contains(Region other) {
        return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
    }

    public Region intersection(Region other) {
        return between(
                Math.max(x, other.x),
                Math.max(y, other.y),
                Math.min(right(), other.right()),
                Math.min(bottom(), other.bottom()));
    }

    /** As {@code --crop} takes it. */
    @Override
    public String toString() {
        return x + "," + y + "," + width + "," + height;
    }
}
