package org.glintfarm.gltf;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.glintfarm.model.Playing;

/** Keyframes of one property of a node. */
final class Track implements Playing<double[]> {
    enum Interpolation {
        STEP,
        LINEAR,
        /** Each key holds the slope before it, its value and the slope after it. */
        CUBICSPLINE
    }

    private final float[] times;
    private final float[] values;
    private final int width;
    private final Interpolation interpolation;
    private final boolean isRotation;

    Track(float[] times, float[] values, int width, Interpolation interpolation, boolean isRotation) {
        this.times = times;
        this.values = values;
        this.width = width;
        this.interpolation = interpolation;
        this.isRotation = isRotation;
    }

    /** Exporters write keys for every property of every bone, though most never change. */
    Playing<double[]> simplified() {
        double[] first = value(0);
        double[] level = new double[width];
        for (int key = 0; key < times.length; key++) {
            boolean sloped = interpolation == Interpolation.CUBICSPLINE
                    && !(same(row(3 * key), level) && same(row(3 * key + 2), level));
            if (sloped || !same(value(key), first)) {
                return this;
            }
        }
        return new Still<>(first);
    }

    @Override
    public double[] at(double seconds) {
        int key = keyBefore((float) seconds);
        if (key < 0 || key == times.length - 1 || interpolation == Interpolation.STEP) {
            return value(Math.max(0, key));
        }
        double span = (double) times[key + 1] - times[key];
        double t = Math.max(0, (seconds - times[key]) / span);
        if (interpolation == Interpolation.CUBICSPLINE) {
            double ease = t * t * (3 - 2 * t);
            double[] slopes =
                    mix(row(3 * key + 2), span * t * (1 - t) * (1 - t), row(3 * key + 3), span * t * t * (t - 1));
            return mix(mix(value(key), 1 - ease, value(key + 1), ease), 1, slopes, 1);
        }
        return isRotation ? slerp(value(key), value(key + 1), t) : mix(value(key), 1 - t, value(key + 1), t);
    }

    /** In the file's own precision, so that a step on a frame is not missed by a rounding error; -1 before the first. */
    private int keyBefore(float seconds) {
        int low = 0;
        int high = times.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (times[middle] <= seconds) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }

    private double[] value(int key) {
        return row(interpolation == Interpolation.CUBICSPLINE ? 3 * key + 1 : key);
    }

    private double[] row(int row) {
        double[] result = new double[width];
        Arrays.setAll(result, column -> values[row * width + column]);
        return result;
    }

    private static boolean same(double[] one, double[] other) {
        return IntStream.range(0, one.length).allMatch(at -> one[at] == other[at]);
    }

    /** Turns at an even speed, the shorter way round. */
    private static double[] slerp(double[] from, double[] to, double t) {
        double cosine = from[0] * to[0] + from[1] * to[1] + from[2] * to[2] + from[3] * to[3];
        double sign = cosine < 0 ? -1 : 1;
        double angle = StrictMath.acos(Math.min(1, Math.abs(cosine)));
        double sine = StrictMath.sin(angle);
        return sine == 0
                ? mix(from, 1 - t, to, sign * t)
                : mix(from, StrictMath.sin((1 - t) * angle) / sine, to, sign * StrictMath.sin(t * angle) / sine);
    }

    private static double[] mix(double[] one, double oneWeight, double[] other, double otherWeight) {
        double[] sum = new double[one.length];
        Arrays.setAll(sum, at -> oneWeight * one[at] + otherWeight * other[at]);
        return sum;
    }
}
