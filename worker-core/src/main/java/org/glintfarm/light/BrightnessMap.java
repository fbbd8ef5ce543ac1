package org.glintfarm.light;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.glintfarm.sampling.Warp;
import org.glintfarm.scene.Image;

/** The chance of aiming at each cell of a grid over a sky's map, as running sums: down the rows, and along each. */
final class BrightnessMap {
    /** Larger maps have several texels in a cell. */
    private static final int MOST_CELLS_ACROSS = 2048;

    /** What a cell keeps of its brightness however dim it is. */
    private static final double LEAST_SHARE = 0.1;

    /** The lookup's blending leaves this much of a texel in its own column or row, for one part on each side. */
    private static final int OWN_PARTS = 6;

    private static final Map<Image, BrightnessMap> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    final int columns;
    final int rows;

    /** The map's mean over all directions. */
    final float mean;

    /** From 0 to 1 down the rows, and then likewise along each row. */
    private final float[] sums;

    private BrightnessMap(Image map) {
        this.columns = Math.min(map.width(), MOST_CELLS_ACROSS);
        this.rows = Math.min(map.height(), MOST_CELLS_ACROSS / 2);
        this.sums = new float[startOf(rows)];
        double[][] cells = measure(map);
        double[] areas = new double[rows];
        double sum = 0;
        for (int row = 0; row < rows; row++) {
            areas[row] = (StrictMath.cos(Math.PI * row / rows) - StrictMath.cos(Math.PI * (row + 1) / rows)) / 2;
            sum += areas[row] * Arrays.stream(cells[row]).reduce(0, Double::sum) / columns;
        }
        this.mean = (float) sum;
        // Sampling materials finds the even part of the sky, so this aims at what stands out. See Karlík and others,
        // "MIS Compensation" (2019).
        for (int row = 0; row < rows; row++) {
            double[] line = cells[row];
            Arrays.setAll(
                    line, column -> Math.max(line[column] - mean, LEAST_SHARE * line[column]) + Double.MIN_NORMAL);
            areas[row] *= accumulate(line, startOf(row));
        }
        accumulate(areas, 0);
    }

    static BrightnessMap of(Image map) {
        return KNOWN.computeIfAbsent(map, BrightnessMap::new);
    }

    /** Each cell's mean, reaching a texel past its edges as the lookup's blending does. */
    private double[][] measure(Image map) {
        double[][] cells = new double[rows][columns];
        double share = (double) columns * rows / (3.0 * (OWN_PARTS + 2) * (OWN_PARTS + 2) * map.width() * map.height());
        int[] columnOf = new int[map.width() + 2];
        Arrays.setAll(columnOf, x -> (int) ((long) Math.floorMod(x - 1, map.width()) * columns / map.width()));
        for (int y = 0; y < map.height(); y++) {
            for (int near = y - 1; near <= y + 1; near++) {
                double[] line =
                        cells[(int) ((long) Math.min(Math.max(near, 0), map.height() - 1) * rows / map.height())];
                spread(map.rgb(), 3 * y * map.width(), columnOf, near == y ? OWN_PARTS * share : share, line);
            }
        }
        return cells;
    }

    private static void spread(float[] rgb, int start, int[] columnOf, double share, double[] line) {
        for (int x = 0; x < columnOf.length - 2; x++) {
            double part = share * ((double) rgb[start + 3 * x] + rgb[start + 3 * x + 1] + rgb[start + 3 * x + 2]);
            line[columnOf[x]] += part;
            line[columnOf[x + 1]] += OWN_PARTS * part;
            line[columnOf[x + 2]] += part;
        }
    }

    private double accumulate(double[] weights, int start) {
        double total = Arrays.stream(weights).reduce(0, Double::sum);
        double sum = 0;
        for (int index = 0; index < weights.length; index++) {
            sum += weights[index];
            sums[start + index + 1] = (float) (sum / total);
        }
        return total;
    }

    private int startOf(int row) {
        return rows + 1 + row * (columns + 1);
    }

    /** A place down the map, in rows. */
    float chooseRow(float u) {
        return choose(0, rows, u);
    }

    /** A place along a row, in columns. */
    float chooseColumn(int row, float v) {
        return choose(startOf(row), columns, v);
    }

    private float choose(int start, int count, float u) {
        int low = start;
        for (int left = count; left > 1; left -= left >> 1) {
            // Floats that are not negative sort as their bits do, and a shift spares a branch that cannot be predicted.
            int isAbove = (Float.floatToRawIntBits(u) - Float.floatToRawIntBits(sums[low + (left >> 1)])) >> 31;
            low += (left >> 1) & ~isAbove;
        }
        return low - start + 0.9999f * Warp.reuse(u, sums[low], sums[low + 1] - sums[low]);
    }

    /** Per unit of the map's area, which is 1 in all. */
    float density(int row, int column) {
        int cell = startOf(row) + column;
        return (sums[row + 1] - sums[row]) * (sums[cell + 1] - sums[cell]) * rows * columns;
    }
}
