package org.glintfarm.geometry;

import java.util.Arrays;
import org.glintfarm.lanes.Lanes;

/**
 * Cuts a cluster in two where the surface area heuristic says, by binning as in Wald, "On fast Construction of
 * SAH-based Bounding Volume Hierarchies" (2007). Large clusters are judged by a sample. For one thread.
 */
final class Splitter {
    private static final int BINS = 16;
    private static final int SAMPLE = 256;

    /** Smaller clusters, which are most of the work, try only their longest axis, in half the bins. */
    private static final int THOROUGH = 128;

    private static final int[] EMPTY = {
        Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE
    };

    private final Items items;
    private final int[] binBoxes = new int[BINS * Box.FACES];
    private final int[] binCounts = new int[BINS];
    private final float[] costAbove = new float[BINS];
    private final int[] swept = new int[Box.FACES];

    private float bestCost;
    private int bestAxis;
    private int bestThreshold;

    Splitter(Items items) {
        this.items = items;
    }

    /** Reorders a cluster of at least two items, and returns where its second half starts. */
    int split(Cluster cluster) {
        int step = 1 + cluster.size() / SAMPLE;
        if (step > 1 && Items.area(items.bounds(cluster.begin, cluster.end, step), 0) < cluster.area / 4) {
            step = 1; // The sample missed something large, such as the floor under a model.
        }
        bestCost = Float.POSITIVE_INFINITY;
        boolean thorough = cluster.size() > THOROUGH;
        if (!thorough) {
            consider(cluster, longestAxis(cluster.bounds), step, BINS / 2);
        }
        if (bestCost == Float.POSITIVE_INFINITY) {
            for (int axis = 0; axis < 3; axis++) {
                consider(cluster, axis, step, BINS);
            }
        }
        return bestCost == Float.POSITIVE_INFINITY
                ? (cluster.begin + cluster.end) >>> 1
                : items.partition(cluster.begin, cluster.end, bestAxis, bestThreshold);
    }

    private static int longestAxis(int[] bounds) {
        int x = bounds[3] - bounds[0];
        int y = bounds[4] - bounds[1];
        int z = bounds[5] - bounds[2];
        return x >= y && x >= z ? 0 : y >= z ? 1 : 2;
    }

    private void consider(Cluster cluster, int axis, int step, int bins) {
        int least = Integer.MAX_VALUE;
        int most = Integer.MIN_VALUE;
        for (int item = cluster.begin; item < cluster.end; item += step) {
            least = Math.min(least, items.centre(item, axis));
            most = Math.max(most, items.centre(item, axis));
        }
        long range = (long) most - least + 1;
        long scale = ((long) bins << 32) / range;
        fillBins(cluster, axis, step, least, scale);
        int cut = cheapestCut(bins, step);
        if (cut > 0) {
            bestAxis = axis;
            bestThreshold = (int) (least + (((long) cut << 32) + scale - 1) / scale);
        }
    }

    private void fillBins(Cluster cluster, int axis, int step, long least, long scale) {
        Arrays.fill(binCounts, 0);
        for (int item = cluster.begin; item < cluster.end; item += step) {
            int bin = (int) (((items.centre(item, axis) - least) * scale) >> 32);
            if (binCounts[bin]++ == 0) {
                System.arraycopy(EMPTY, 0, binBoxes, bin * Box.FACES, Box.FACES);
            }
            grow(binBoxes, bin * Box.FACES, items.boxes, item * Box.FACES);
        }
    }

    /** The first bin above a cut that beats {@link #bestCost}, which it updates; 0 if there is none. */
    private int cheapestCut(int bins, int step) {
        System.arraycopy(EMPTY, 0, swept, 0, Box.FACES);
        int count = 0;
        for (int bin = bins - 1; bin > 0; bin--) {
            count += sweep(bin) * step;
            costAbove[bin] = cost(count);
        }
        System.arraycopy(EMPTY, 0, swept, 0, Box.FACES);
        count = 0;
        int cut = 0;
        for (int bin = 1; bin < bins; bin++) {
            count += sweep(bin - 1) * step;
            float cost = cost(count) + costAbove[bin];
            if (cost < bestCost) {
                bestCost = cost;
                cut = bin;
            }
        }
        return cut;
    }

    private int sweep(int bin) {
        if (binCounts[bin] > 0) {
            grow(swept, 0, binBoxes, bin * Box.FACES);
        }
        return binCounts[bin];
    }

    /** A leaf costs the same however full it is. */
    private float cost(int count) {
        int leaves = (count + Lanes.COUNT - 1) / Lanes.COUNT;
        return count == 0 ? Float.POSITIVE_INFINITY : Items.area(swept, 0) * leaves;
    }

    private static void grow(int[] box, int at, int[] other, int otherAt) {
        for (int axis = 0; axis < 3; axis++) {
            box[at + axis] = Math.min(box[at + axis], other[otherAt + axis]);
            box[at + Box.HIGH + axis] = Math.max(box[at + Box.HIGH + axis], other[otherAt + Box.HIGH + axis]);
        }
    }
}
