package org.glintfarm.plan;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.glintfarm.scene.Region;

/**
 * The blocks of a region that a cost probe looks at: one in each cell of a coarse grid.
 *
 * @param cell the edge of a cell in pixels, a multiple of {@link Region#BLOCK}
 */
public record ProbeGrid(Region region, int cell) {
    /** A probe traces one sample of a block, so this makes the probe under 1% of its frame. */
    private static final int BLOCK_SAMPLES_PER_PROBE = 128;

    private static final int MOST_PROBES = 1 << 17;

    /** The finest grid that is cheap beside the frame itself, with about {@code fewestProbes} cells or more. */
    public static ProbeGrid of(Region region, int samples, int fewestProbes) {
        double blocks = (double) region.pixels() / (Region.BLOCK * Region.BLOCK);
        double probes = Math.min(MOST_PROBES, Math.max(fewestProbes, blocks * samples / BLOCK_SAMPLES_PER_PROBE));
        return new ProbeGrid(region, (int) Math.ceil(Math.sqrt(blocks / probes)) * Region.BLOCK);
    }

    public int size() {
        return columns() * rows();
    }

    /** The block that stands for this cell. Its place in the cell varies, so that no regular pattern can hide. */
    public Region block(int index) {
        Region area = cellAt(index);
        SplittableRandom random = new SplittableRandom(index);
        int x = Blocks.floor(area.x() + random.nextInt(area.width()));
        int y = Blocks.floor(area.y() + random.nextInt(area.height()));
        return new Region(x, y, Region.BLOCK, Region.BLOCK);
    }

    /** The work of the whole region, given that of each cell's block. */
    public double workOf(long[] blockWork) {
        return IntStream.range(0, size())
                        .mapToDouble(index ->
                                (double) blockWork[index] * cellAt(index).pixels())
                        .sum()
                / (Region.BLOCK * Region.BLOCK);
    }

    Region cellAt(int index) {
        int x = region.x() + index % columns() * cell;
        int y = region.y() + index / columns() * cell;
        return region.intersection(new Region(x, y, cell, cell));
    }

    int columns() {
        return (region.width() - 1) / cell + 1;
    }

    int rows() {
        return (region.height() - 1) / cell + 1;
    }
}
