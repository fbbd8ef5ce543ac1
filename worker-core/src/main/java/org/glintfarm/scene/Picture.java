package org.glintfarm.scene;

import java.io.Serializable;

/**
 * The full frame's size in pixels, and how its light becomes a file's values.
 *
 * @param exposure in stops: each doubles the light
 * @param transparent whether the sky is left out where the camera sees it directly
 * @param bits of each channel in a PNG: 8 or 16
 */
public record Picture(
        int width, int height, Encoding encoding, double exposure, ToneMap toneMap, boolean transparent, int bits)
        implements Serializable {

    /** Opaque, with the light as it is. */
    public Picture(int width, int height, Encoding encoding) {
        this(width, height, encoding, 0, ToneMap.NONE, false, Byte.SIZE);
    }

    public Region whole() {
        return new Region(0, 0, width, height);
    }

    /** The exposure as a factor. */
    public double gain() {
        return StrictMath.pow(2, exposure);
    }
}
