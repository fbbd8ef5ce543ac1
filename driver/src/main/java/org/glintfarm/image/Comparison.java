package org.glintfarm.image;

import java.util.stream.IntStream;

/** How two pictures of one size differ, in their stored 8-bit levels. */
public final class Comparison {
    private final Pixels first;
    private final Pixels second;

    public Comparison(Pixels first, Pixels second) {
        if (!first.size().equals(second.size())) {
            throw new IllegalArgumentException(first.size() + " against " + second.size());
        }
        this.first = first;
        this.second = second;
    }

    /** Peak signal-to-noise ratio in decibels; infinite for equal pictures. */
    public double psnr() {
        long squares = errors().mapToLong(error -> (long) error * error).sum();
        return 10 * Math.log10(255.0 * 255.0 * first.rgb().length / squares);
    }

    public int largestError() {
        return errors().max().orElse(0);
    }

    public long differingPixels() {
        return IntStream.range(0, first.width() * first.height())
                .filter(pixel -> error(3 * pixel) + error(3 * pixel + 1) + error(3 * pixel + 2) > 0)
                .count();
    }

    /** The first picture's left half beside the second's right half. */
    public Pixels split() {
        byte[] rgb = second.rgb().clone();
        int stride = first.width() * 3;
        for (int y = 0; y < first.height(); y++) {
            System.arraycopy(first.rgb(), y * stride, rgb, y * stride, first.width() / 2 * 3);
        }
        return new Pixels(first.width(), first.height(), rgb);
    }

    /** The absolute difference in each channel. */
    public Pixels difference() {
        byte[] rgb = new byte[first.rgb().length];
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (byte) error(i);
        }
        return new Pixels(first.width(), first.height(), rgb);
    }

    private IntStream errors() {
        return IntStream.range(0, first.rgb().length).map(this::error);
    }

    private int error(int index) {
        return Math.abs(Byte.toUnsignedInt(first.rgb()[index]) - Byte.toUnsignedInt(second.rgb()[index]));
    }
}
