package org.glintfarm.document;

import java.util.Arrays;

/** One number through time. It holds its first and last values before and after its keys. */
final class Curve {
    private final double[] frames;
    private final double[] values;
    private final String interpolation;

    /** Takes frames in rising order. */
    Curve(double[] frames, double[] values, String interpolation) {
        this.frames = frames;
        this.values = values;
        this.interpolation = interpolation;
    }

    double at(int frame) {
        int found = Arrays.binarySearch(frames, frame);
        int key = found >= 0 ? found : -found - 2;
        if (found >= 0 || key < 0 || key == frames.length - 1) {
            return values[Math.max(key, 0)];
        }
        double span = frames[key + 1] - frames[key];
        double rise = values[key + 1] - values[key];
        double t = (frame - frames[key]) / span;
        return switch (interpolation) {
            case "step" -> values[key];
            case "linear" -> values[key] + rise * (frame - frames[key]) / span;
            default -> {
                double bend = span * t * (1 - t) * (slope(key) * (1 - t) - slope(key + 1) * t);
                yield values[key] + rise * t * t * (3 - 2 * t) + bend;
            }
        };
    }

    /**
     * The slope at a key of a cubic that never overshoots (Fritsch and Butland), so a radius or a colour that is valid
     * at its keys is valid between them. It rests at both ends and wherever it turns back.
     */
    private double slope(int key) {
        if (key == 0 || key == frames.length - 1) {
            return 0;
        }
        double spanBefore = frames[key] - frames[key - 1];
        double spanAfter = frames[key + 1] - frames[key];
        double before = (values[key] - values[key - 1]) / spanBefore;
        double after = (values[key + 1] - values[key]) / spanAfter;
        if (before * after <= 0) {
            return 0;
        }
        double weightBefore = 2 * spanAfter + spanBefore;
        double weightAfter = spanAfter + 2 * spanBefore;
        return (weightBefore + weightAfter) / (weightBefore / before + weightAfter / after);
    }
}
