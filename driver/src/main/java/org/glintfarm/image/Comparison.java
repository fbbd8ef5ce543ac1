package org.glintfarm.image;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.glintfarm.scene.PixelFormat;

/** How the colours of two pictures of one size differ, in {@link Levels}, as far as the shallower format can tell. */
public final class Comparison {
    private static final double SHORTS_PER_LEVEL = 257;

    private final Levels first;
    private final Levels second;
    private final PixelFormat.Depth depth;
    private double squares;
    private double largestError;
    private long differingPixels;

    public Comparison(Levels first, Levels second) {
        if (!first.size().equals(second.size())) {
            throw new IllegalArgumentException(first.size() + " against " + second.size());
        }
        this.first = first;
        this.second = second;
        this.depth = Collections.min(List.of(first.depth(), second.depth()));
        for (int y = 0; y < first.height(); y++) {
            measure(errors(y, 0), errors(y, 1), errors(y, 2));
        }
    }

    /** Peak signal-to-noise ratio in decibels; infinite for equal pictures. */
    public double psnr() {
        return 10 * Math.log10(3.0 * Levels.WHITE * Levels.WHITE * first.width() * first.height() / squares);
    }

    public double largestError() {
        return largestError;
    }

    public long differingPixels() {
        return differingPixels;
    }

    /** The first picture's left half beside the second's right half. */
    public Pixels split() {
        return Pixels.of(first.width(), first.height(), (y, channel) -> {
            double[] row = second.row(y, channel);
            System.arraycopy(first.row(y, channel), 0, row, 0, row.length / 2);
            return row;
        });
    }

    /** The absolute difference in each channel. */
    public Pixels difference() {
        return Pixels.of(first.width(), first.height(), this::errors);
    }

    private void measure(double[] red, double[] green, double[] blue) {
        for (int x = 0; x < red.length; x++) {
            double largest = Math.max(red[x], Math.max(green[x], blue[x]));
            squares += red[x] * red[x] + green[x] * green[x] + blue[x] * blue[x];
            largestError = Math.max(largestError, largest);
            differingPixels += largest > 0 ? 1 : 0;
        }
    }

    private double[] errors(int y, int channel) {
        double[] errors = first.row(y, channel);
        double[] others = second.row(y, channel);
        Arrays.setAll(errors, x -> Math.abs(rounded(errors[x]) - rounded(others[x])));
        return errors;
    }

    private double rounded(double level) {
        return switch (depth) {
            case BYTE -> Math.rint(Math.min(level, Levels.WHITE));
            case SHORT -> Math.rint(Math.min(level, Levels.WHITE) * SHORTS_PER_LEVEL) / SHORTS_PER_LEVEL;
            case FLOAT -> level;
        };
    }
}
