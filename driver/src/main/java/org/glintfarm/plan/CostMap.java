package org.glintfarm.plan;

import java.util.Arrays;
import org.glintfarm.scene.Region;

/** The work expected of any rectangle of a frame, in the tracer's units, in constant time: a summed-area table. */
public final class CostMap {
    /** Encoding a pixel and sending it to the driver, which no probe sees. */
    private static final double WORK_PER_PIXEL = 1.5;

    /** The share of the work that is spread evenly, since a sparse probe misses small costly things. */
    private static final double DOUBT = 0.1;

    private final ProbeGrid grid;
    private final double[][] sums;
    private final Region region;

    private CostMap(ProbeGrid grid, double[][] sums, Region region) {
        this.grid = grid;
        this.sums = sums;
        this.region = region;
    }

    /** From the work of each of the grid's blocks. */
    public static CostMap of(ProbeGrid grid, long[] blockWork) {
        double mean = Arrays.stream(blockWork).average().orElseThrow();
        double[][] sums = new double[grid.rows() + 1][grid.columns() + 1];
        for (int index = 0; index < blockWork.length; index++) {
            int row = index / grid.columns();
            int column = index % grid.columns();
            double perPixel = ((1 - DOUBT) * blockWork[index] + DOUBT * mean) / (Region.BLOCK * Region.BLOCK);
            double work = (perPixel + WORK_PER_PIXEL) * grid.cellAt(index).pixels();
            sums[row + 1][column + 1] = work + sums[row][column + 1] + sums[row + 1][column] - sums[row][column];
        }
        return new CostMap(grid, sums, grid.region());
    }

    /** For a frame that was not probed: every pixel costs the same. */
    public static CostMap even(Region region) {
        return of(new ProbeGrid(region, Blocks.ceil(Math.max(region.width(), region.height()))), new long[1]);
    }

    /** The same pattern and total on a frame of another size. */
    public CostMap stretchedTo(Region other) {
        return new CostMap(grid, sums, other);
    }

    public double total() {
        return sums[grid.rows()][grid.columns()];
    }

    public double work(Region part) {
        return before(part.right(), part.bottom())
                - before(part.x(), part.bottom())
                - before(part.right(), part.y())
                + before(part.x(), part.y());
    }

    /** The work above and to the left of a point. */
    private double before(int x, int y) {
        double across = inCells(
                (double) (x - region.x()) / region.width(), grid.region().width());
        double down = inCells(
                (double) (y - region.y()) / region.height(), grid.region().height());
        int column = Math.min((int) across, grid.columns() - 1);
        int row = Math.min((int) down, grid.rows() - 1);
        double upper = mix(sums[row][column], sums[row][column + 1], across - column);
        double lower = mix(sums[row + 1][column], sums[row + 1][column + 1], across - column);
        return mix(upper, lower, down - row);
    }

    /** A share of the way along a side, counted in cells, of which the last may be short. */
    private double inCells(double share, int side) {
        double pixel = share * side;
        int whole = Math.min((int) pixel, side - 1) / grid.cell();
        int start = whole * grid.cell();
        return whole + (pixel - start) / Math.min(grid.cell(), side - start);
    }

    private static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }
}
