package org.glintfarm.sampling;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.Filter;

/**
 * Spreads a pixel's samples as densely as its filter weighs them, so that they all count the same and no pixel needs
 * another's. After Ernst, Stamminger and Greiner, "Filter Importance Sampling" (2006).
 */
final class FilterWarp {
    private static final int STEPS = 1024;
    private static final int SLICES = 4096;
    private static final Map<Filter, FilterWarp> MADE = new ConcurrentHashMap<>();

    /** The places, from the pixel's edge, that part the filter's area into equal steps. */
    private final float[] quantiles = new float[STEPS + 1];

    private FilterWarp(Filter filter) {
        double sliceWidth = 2 * filter.radius() / SLICES;
        double[] areas = new double[SLICES + 1];
        for (int slice = 0; slice < SLICES; slice++) {
            areas[slice + 1] = areas[slice] + filter.weight((slice + 0.5) * sliceWidth - filter.radius());
        }
        int slice = 0;
        for (int step = 0; step <= STEPS; step++) {
            double area = areas[SLICES] * step / STEPS;
            while (areas[slice + 1] < area) {
                slice++;
            }
            double within = (area - areas[slice]) / (areas[slice + 1] - areas[slice]);
            quantiles[step] = (float) (0.5 - filter.radius() + (slice + within) * sliceWidth);
        }
    }

    static FilterWarp of(Filter filter) {
        return MADE.computeIfAbsent(filter, FilterWarp::new);
    }

    /** Moves a row of places in [0, 1). */
    void apply(float[] places, int row) {
        for (int at = row; at < row + Packet.SIZE; at++) {
            float steps = places[at] * STEPS;
            int step = (int) steps;
            places[at] = Math.fma(steps - step, quantiles[step + 1] - quantiles[step], quantiles[step]);
        }
    }
}
