package org.glintfarm.integrator;

import java.util.Arrays;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;

/**
 * Puts paths in the order of their directions. After a first bounce they still start close together, so those that go
 * the same way make a narrow packet again.
 */
final class Sorter {
    /** Each face of an octahedron gets a grid of this many cells a side. */
    private static final int SIDE = 8;

    /** A number's bits, with a zero before each. */
    private static final int[] SPREAD = {0b0, 0b1, 0b100, 0b101, 0b10000, 0b10001, 0b10100, 0b10101};

    private final int[] cells;
    private final int[] starts = new int[8 * SIDE * SIDE + 1];
    private final Paths unsorted;

    Sorter(int run) {
        this.cells = new int[run * Packet.SIZE];
        this.unsorted = new Paths(run);
    }

    void sort(Paths paths) {
        Arrays.fill(starts, 0);
        for (int path = 0; path < paths.count; path++) {
            cells[path] = cellOf(paths.rows, Paths.at(path) + Rays.DIRECTION);
            starts[cells[path] + 1]++;
        }
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] += starts[cell - 1];
        }
        unsorted.copyAll(paths);
        for (int path = 0; path < paths.count; path++) {
            paths.copy(starts[cells[path]]++, unsorted, path);
        }
    }

    /** Along a Z curve over the faces of an octahedron, one octant after another. */
    private static int cellOf(float[] rows, int at) {
        float x = rows[at];
        float y = rows[at + Rays.Y];
        float z = rows[at + Rays.Z];
        float scale = (SIDE - 0.01f) / (Math.abs(x) + Math.abs(y) + Math.abs(z));
        int octant = 4 * signOf(y) + 2 * signOf(x) + signOf(z);
        return octant * SIDE * SIDE + 2 * SPREAD[(int) (Math.abs(x) * scale)] + SPREAD[(int) (Math.abs(z) * scale)];
    }

    private static int signOf(float value) {
        return Float.floatToRawIntBits(value) >>> 31;
    }
}
