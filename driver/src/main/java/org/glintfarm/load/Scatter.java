package org.glintfarm.load;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** How a table's points lie, judged by its sample. */
final class Scatter {
    /** The share of the points, at each end of an axis, that may be strays. */
    private static final double STRAYS = 0.04;

    /** How far beyond the others a point must lie to be one, as a share of their extent. */
    private static final double MARGIN = 0.35;

    /** There are strays only if they would make the whole this many times as wide. */
    private static final double WORST_WIDENING = 3;

    private static final int PROBES = 128;
    private static final int NEIGHBOURS = 8;

    /** A radius, as a share of the distance between neighbours: volumes stay open, and surfaces close up. */
    private static final double IN_VOLUME = 0.35;

    private static final double ON_SURFACE = 0.9;

    /** Limits on a radius, as a share of the points' extent. */
    private static final double SMALLEST = 2e-4;

    private static final double LARGEST = 0.02;

    private final long rows;
    private final List<Vec3> points;
    private final Bounds core;
    private final double radius;

    Scatter(TableSummary summary) {
        rows = summary.mostRows();
        double[][] axes = {summary.sampled(0), summary.sampled(1), summary.sampled(2)};
        Vec3 low = new Vec3(quantile(axes[0], STRAYS), quantile(axes[1], STRAYS), quantile(axes[2], STRAYS));
        Vec3 high =
                new Vec3(quantile(axes[0], 1 - STRAYS), quantile(axes[1], 1 - STRAYS), quantile(axes[2], 1 - STRAYS));
        double reach = (0.5 + MARGIN) * high.minus(low).magnitude();
        Vec3 middle = low.plus(high).times(0.5);
        List<Vec3> all = IntStream.range(0, axes[0].length)
                .mapToObj(row -> new Vec3(axes[0][row], axes[1][row], axes[2][row]))
                .toList();
        boolean hasStrays =
                reach > 0 && all.stream().anyMatch(point -> point.minus(middle).magnitude() > WORST_WIDENING * reach);
        points = all.stream()
                .filter(point -> !hasStrays || point.minus(middle).magnitude() <= reach)
                .toList();
        core = Bounds.of(points, Transform.IDENTITY);
        radius = chooseRadius();
    }

    /** Of the values that are numbers; 0 if none is. */
    static double quantile(double[] values, double share) {
        double[] sorted =
                Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
        return sorted.length == 0 ? 0 : sorted[(int) Math.round(share * (sorted.length - 1))];
    }

    /** The sample, but for strays far from the rest. */
    List<Vec3> points() {
        return points;
    }

    /** One that suits the distance between neighbours, to two digits. */
    double radius() {
        return radius;
    }

    private double chooseRadius() {
        if (core.diagonal() == 0) {
            return 1;
        }
        List<double[]> neighbours =
                points.stream().limit(PROBES).map(this::distancesFrom).toList();
        double nearest = medianOf(neighbours, 0);
        // Eight times as many neighbours lie twice as far in a volume, and eight times as far on a line.
        double growth = StrictMath.log(medianOf(neighbours, NEIGHBOURS - 1) / nearest);
        double dimensions = Math.max(1, Math.min(3, StrictMath.log(NEIGHBOURS) / growth));
        double spacing = nearest * StrictMath.pow(Math.min(1, (double) points.size() / rows), 1 / dimensions);
        double share = IN_VOLUME + (ON_SURFACE - IN_VOLUME) * Math.min(1, 3 - dimensions);
        double size = Math.max(SMALLEST * core.diagonal(), Math.min(LARGEST * core.diagonal(), share * spacing));
        return new BigDecimal(size).round(new MathContext(2)).doubleValue();
    }

    private double[] distancesFrom(Vec3 point) {
        return points.stream()
                .mapToDouble(other -> other.minus(point).length())
                .filter(distance -> distance > 0)
                .sorted()
                .limit(NEIGHBOURS)
                .toArray();
    }

    private static double medianOf(List<double[]> neighbours, int rank) {
        return quantile(
                neighbours.stream()
                        .mapToDouble(distances -> distances[Math.min(rank, distances.length - 1)])
                        .toArray(),
                0.5);
    }
}
