package org.glintfarm.sampling;

import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.distribution.ChiSquaredDistribution;
import org.glintfarm.scene.Vec3;

/** Pearson's test of sampled directions against a density, in cells within {@code degrees} of a unit axis. */
public record ChiSquare(Vec3 axis, double degrees) {
    /** A right routine falls below this with one seed in ten thousand. */
    public static final double SIGNIFICANCE = 1e-4;

    private static final int SAMPLES = 50_000;
    private static final int RINGS = 10;
    private static final int SECTORS = 16;

    /** Each cell's density is integrated on a grid of this side. */
    private static final int STEPS = 24;

    /** Cells that expect fewer samples are pooled with the samples that fail. */
    private static final double FEWEST = 10;

    /** The error of that integral over all cells, in samples. */
    private static final double SLACK = 0.001 * SAMPLES;

    /** The p-value. {@code sampler} sets a direction, or returns false; the density need not add up to 1 then. */
    public double test(BiPredicate<Random, Triple> sampler, ToDoubleFunction<Triple> density) {
        int[] seen = count(sampler);
        double[] expected = integrate(density);
        double statistic = 0;
        double restSeen = SAMPLES;
        double restExpected = SAMPLES;
        int cells = 0;
        for (int cell = 0; cell < seen.length; cell++) {
            if (!(expected[cell] < FEWEST)) {
                statistic += Math.pow(seen[cell] - expected[cell], 2) / expected[cell];
                restSeen -= seen[cell];
                restExpected -= expected[cell];
                cells++;
            }
        }
        statistic += Math.pow(restSeen - restExpected, 2) / (Math.abs(restExpected) + SLACK * SLACK);
        return 1 - new ChiSquaredDistribution(cells).cumulativeProbability(statistic);
    }

    private Vec3 across() {
        return axis.cross(new Vec3(3, 5, 7)).unit();
    }

    private int[] count(BiPredicate<Random, Triple> sampler) {
        int[] seen = new int[RINGS * SECTORS];
        Random random = new Random(1);
        Triple direction = new Triple();
        Vec3 across = across();
        for (int sample = 0; sample < SAMPLES; sample++) {
            if (sampler.test(random, direction)) {
                double x = direction.asVector().dot(across);
                double y = direction.asVector().dot(axis.cross(across));
                double tilt = Math.atan2(
                        Math.sqrt(x * x + y * y), direction.asVector().dot(axis));
                int ring = (int) (Math.toDegrees(tilt) / degrees * RINGS);
                if (ring < RINGS) {
                    seen[ring * SECTORS + (int) ((Math.atan2(y, x) / (2 * Math.PI) + 1) * SECTORS) % SECTORS]++;
                }
            }
        }
        return seen;
    }

    private double[] integrate(ToDoubleFunction<Triple> density) {
        double[] expected = new double[RINGS * SECTORS];
        double tiltStep = Math.toRadians(degrees) / (RINGS * STEPS);
        double turnStep = 2 * Math.PI / (SECTORS * STEPS);
        for (int column = 0; column < SECTORS * STEPS; column++) {
            double turn = (column + 0.5) * turnStep;
            Vec3 aside =
                    across().times(Math.cos(turn)).plus(axis.cross(across()).times(Math.sin(turn)));
            for (int row = 0; row < RINGS * STEPS; row++) {
                double tilt = (row + 0.5) * tiltStep;
                Triple direction = Triple.of(axis.times(Math.cos(tilt)).plus(aside.times(Math.sin(tilt))));
                expected[row / STEPS * SECTORS + column / STEPS] +=
                        SAMPLES * density.applyAsDouble(direction) * Math.sin(tilt) * tiltStep * turnStep;
            }
        }
        return expected;
    }
}
