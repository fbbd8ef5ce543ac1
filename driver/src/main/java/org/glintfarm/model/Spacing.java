package org.glintfarm.model;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Vec3;

/** Chooses a radius for points that have none, so that those of a scan close up into its surface. */
final class Spacing {
    private static final int SAMPLES = 31;
    private static final int NEIGHBOURS = 4;

    /** Spheres cover a square grid from 0.71 of its spacing on. */
    private static final double OF_SPACING = 0.75;

    /** A few points far apart stay points. */
    private static final double MOST_OF_DIAGONAL = 0.02;

    private Spacing() {}

    /** {@code spheres} has x, y, z and a radius for each point. */
    static double radius(float[] spheres) {
        Random random = new Random(0);
        double[] spacings = IntStream.range(0, SAMPLES)
                .mapToDouble(sample -> spacingAt(spheres, 4 * random.nextInt(spheres.length / 4)))
                .sorted()
                .toArray();
        Bounds bounds = Bounds.EMPTY;
        for (int at = 0; at < spheres.length; at += 4) {
            bounds = bounds.union(Bounds.around(Vec3.of(spheres, at), Vec3.ZERO));
        }
        double diagonal = bounds.max().minus(bounds.min()).length();
        double radius = Math.min(OF_SPACING * spacings[SAMPLES / 2], MOST_OF_DIAGONAL * diagonal);
        return radius >= Float.MIN_NORMAL ? radius : 1;
    }

    /** The distance to the farthest of the nearest neighbours, leaving out copies of the point itself. */
    private static double spacingAt(float[] spheres, int point) {
        double[] nearest = new double[NEIGHBOURS];
        Arrays.fill(nearest, Double.POSITIVE_INFINITY);
        for (int at = 0; at < spheres.length; at += 4) {
            double x = spheres[at] - spheres[point];
            double y = spheres[at + 1] - spheres[point + 1];
            double z = spheres[at + 2] - spheres[point + 2];
            double square = x * x + y * y + z * z;
            if (square < nearest[NEIGHBOURS - 1] && square > 0) {
                nearest[NEIGHBOURS - 1] = square;
                Arrays.sort(nearest);
            }
        }
        return Math.sqrt(nearest[NEIGHBOURS - 1]);
    }
}
