package org.glintfarm.plan;

import java.util.Arrays;
import org.glintfarm.scene.Region;

/** The work expected of any rectangle of a frame, in the tracer's units: a summed-area table. */
public final class CostMap {
    /** Encoding a pixel and sending it to the driver, which no probe sees. */
    private static final double WORK_PER_PIXEL = 1.5;

    /** A sparse probe misses small costly things, so this share of a cell's work is put at the frame's mean. */
    private static final double FROM_MEAN = 0.05;

    /** It misses the edges of large ones too, so this share is put at the most of any neighbour's. */
    private static final double FROM_NEIGHBOURS = 0.1;

    private final ProbeGrid grid;
    private final double[][] sums;
    private final double[][] perPixel;
    private final Region region;

    private CostMap(ProbeGrid grid, double[][] sums, double[][] perPixel, Region region) {
        this.grid = grid;
        this.sums = sums;
        this.perPixel = perPixel;
        this.region = region;
    }

    /** From the work of each of the grid's blocks. */
    public static CostMap of(ProbeGrid grid, long[] blockWork) {
        double mean = Arrays.stream(blockWork).average().orElseThrow();
        double[][] sums = new double[grid.rows() + 1][grid.columns() + 1];
        double[][] perPixel = new double[grid.rows()][grid.columns()];
        for (int index = 0; index < blockWork.length; index++) {
            int row = index / grid.columns();
            int column = index % grid.columns();
            double own = (1 - FROM_MEAN - FROM_NEIGHBOURS) * blockWork[index];
            double perBlock = own + FROM_MEAN * mean + FROM_NEIGHBOURS * mostAround(grid, blockWork, row, column);
            perPixel[row][column] = perBlock / (Region.BLOCK * Region.BLOCK) + WORK_PER_PIXEL;
            double work = perPixel[row][column] * grid.cellAt(index).pixels();
            sums[row + 1][column + 1] = work + sums[row][column + 1] + sums[row + 1][column] - sums[row][column];
        }
        return new CostMap(grid, sums, perPixel, grid.region());
    }

    private static long mostAround(ProbeGrid grid, long[] blockWork, int row, int column) {
        long most = 0;
        for (int y = Math.max(0, row - 1); y < Math.min(grid.rows(), row + 2); y++) {
            for (int x = Math.max(0, column - 1); x < Math.min(grid.columns(), column + 2); x++) {
                most = Math.max(most, blockWork[y * grid.columns() + x]);
            }
        }
        return most;
    }

    /** For a frame that was not probed: every pixel costs the same. */
    public static CostMap even(Region region) {
        return of(new ProbeGrid(region, Blocks.ceil(Math.max(region.width(), region.height()))), new long[1]);
    }

    /** The same pattern and total on a frame of another size. */
    public CostMap stretchedTo(Region other) {
        return new CostMap(grid, sums, perPixel, other);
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

    /** The work of the costliest pixel in the part. This takes time in proportion to the cells that it covers. */
    double peak(Region part) {
        int left = (int) across(part.x() + 0.5);
        int right = (int) across(part.right() - 0.5);
        double peak = 0;
        for (int row = (int) down(part.y() + 0.5); row <= down(part.bottom() - 0.5); row++) {
            for (int column = left; column <= right; column++) {
                peak = Math.max(peak, perPixel[row][column]);
            }
        }
        return peak;
    }

    /** The work above and to the left of a point. */
    private double before(int x, int y) {
        double across = across(x);
        double down = down(y);
        int column = Math.min((int) across, grid.columns() - 1);
        int row = Math.min((int) down, grid.rows() - 1);
        double upper = mix(sums[row][column], sums[row][column + 1], across - column);
        double lower = mix(sums[row + 1][column], sums[row + 1][column + 1], across - column);
        return mix(upper, lower, down - row);
    }

    private double across(double x) {
        return inCells((x - region.x()) / region.width(), grid.region().width());
    }

    private double down(double y) {
        return inCells((y - region.y()) / region.height(), grid.region().height());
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
