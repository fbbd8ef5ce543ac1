package org.glintfarm.checkpoint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.glintfarm.scene.Region;

/** Which blocks of a picture are finished. Regions must lie on the grid of blocks, but for the picture's own edges. */
final class Coverage {
    private final Region picture;
    private final int columns;
    private final BitSet[] rows;

    Coverage(Region picture) {
        this.picture = picture;
        columns = column(picture.right() - 1) + 1;
        rows = new BitSet[row(picture.bottom() - 1) + 1];
        Arrays.setAll(rows, row -> new BitSet());
    }

    void add(Region region) {
        for (int row = row(region.y()); row <= row(region.bottom() - 1); row++) {
            rows[row].set(column(region.x()), column(region.right() - 1) + 1);
        }
    }

    boolean covers(Region region) {
        for (int row = row(region.y()); row <= row(region.bottom() - 1); row++) {
            if (rows[row].nextClearBit(column(region.x())) <= column(region.right() - 1)) {
                return false;
            }
        }
        return true;
    }

    /** Rectangles that hold each unfinished pixel once: runs of blocks, joined to equal runs above them. */
    List<Region> gaps() {
        List<Region> gaps = new ArrayList<>();
        Map<Integer, Integer> gapByFirstColumn = new HashMap<>();
        for (int row = 0; row < rows.length; row++) {
            int from = rows[row].nextClearBit(0);
            while (from < columns) {
                int next = rows[row].nextSetBit(from);
                int to = next < 0 ? columns : next;
                Region run = pixels(row, from, to);
                Integer index = gapByFirstColumn.get(from);
                if (index != null && continues(gaps.get(index), run)) {
                    gaps.set(index, Region.between(run.x(), gaps.get(index).y(), run.right(), run.bottom()));
                } else {
                    gapByFirstColumn.put(from, gaps.size());
                    gaps.add(run);
                }
                from = rows[row].nextClearBit(to);
            }
        }
        return gaps;
    }

    private static boolean continues(Region above, Region run) {
        return above.bottom() == run.y() && above.width() == run.width();
    }

    private Region pixels(int row, int fromColumn, int toColumn) {
        int x = (picture.x() / Region.BLOCK + fromColumn) * Region.BLOCK;
        int y = (picture.y() / Region.BLOCK + row) * Region.BLOCK;
        return picture.intersection(new Region(x, y, (toColumn - fromColumn) * Region.BLOCK, Region.BLOCK));
    }

    private int column(int x) {
        return x / Region.BLOCK - picture.x() / Region.BLOCK;
    }

    private int row(int y) {
        return y / Region.BLOCK - picture.y() / Region.BLOCK;
    }
}
