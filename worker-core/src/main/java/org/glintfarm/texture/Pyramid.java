package org.glintfarm.texture;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A picture and its mip maps: each level is half as wide and high as the one before, down to a single texel. */
abstract class Pyramid {
    /** Red, green, blue and alpha. */
    static final int CHANNELS = 4;

    /** Rows of a level that one thread makes at a time. */
    private static final int BAND = 32;

    final int width;
    final int height;

    /** The number of the last level. */
    final int top;

    Pyramid(int width, int height) {
        this.width = width;
        this.height = height;
        this.top = 31 - Integer.numberOfLeadingZeros(Math.max(width, height));
    }

    /** Adds each ray's weighted texels to the rows from {@code at}, for channel {@code first} to before {@code end}. */
    abstract void add(Quads quads, long rays, int first, int end, float[] sums, int at);

    /** Reads a texel and the one {@code span} after it, in each row from {@code start} to before {@code end}. */
    abstract int touch(int level, int start, int end, int span);

    /** Adds a row of texels in linear light, times a weight, to {@code light}. */
    abstract void addRow(int level, int y, float weight, float[] light);

    abstract void store(int level, int texel, float[] light);

    final int widthOf(int level) {
        return Math.max(1, width >> level);
    }

    final int heightOf(int level) {
        return Math.max(1, height >> level);
    }

    /** Makes each texel of a level the mean of the area that it covers in the one before, whatever their sizes. */
    final void fill(int level) {
        int rows = heightOf(level);
        IntStream.range(0, (rows + BAND - 1) / BAND).parallel().forEach(band -> {
            float[] light = new float[CHANNELS * widthOf(level - 1)];
            for (int y = BAND * band; y < Math.min(rows, BAND * (band + 1)); y++) {
                Arrays.fill(light, 0);
                int before = heightOf(level - 1);
                for (int part = 0; part < parts(before); part++) {
                    addRow(level - 1, 2 * y + part, share(before, y, part), light);
                }
                narrow(level, y, light);
            }
        });
    }

    private void narrow(int level, int y, float[] light) {
        int before = widthOf(level - 1);
        float[] texel = new float[CHANNELS];
        for (int x = 0; x < widthOf(level); x++) {
            Arrays.fill(texel, 0);
            for (int part = 0; part < parts(before); part++) {
                float share = share(before, x, part);
                for (int channel = 0; channel < CHANNELS; channel++) {
                    texel[channel] += share * light[CHANNELS * (2 * x + part) + channel];
                }
            }
            store(level, y * widthOf(level) + x, texel);
        }
    }

    /** How many of a line of {@code size} texels one of the next level overlaps. */
    private static int parts(int size) {
        return Math.min(size, 2 + size % 2);
    }

    private static float share(int size, int place, int part) {
        if (parts(size) < 3) {
            return size == 1 ? 1 : 0.5f;
        }
        int half = size / 2;
        return (part == 0 ? half - place : part == 1 ? half : place + 1) / (float) size;
    }
}
