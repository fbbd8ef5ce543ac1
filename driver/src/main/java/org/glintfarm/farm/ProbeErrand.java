package org.glintfarm.farm;

import java.nio.ByteBuffer;
import java.util.function.ToLongFunction;
import org.apache.spark.TaskContext;
import org.glintfarm.plan.ProbeGrid;
import org.glintfarm.scene.Region;

/** Counts the work of every n-th block of a frame's {@link ProbeGrid}. */
final class ProbeErrand extends Errand {
    private static final long serialVersionUID = 1;

    ProbeErrand(Shipment shipment) {
        super(shipment);
    }

    static int[] order(int frame, ProbeGrid grid, int first, int stride) {
        return new int[] {frame, grid.cell(), first, stride};
    }

    @Override
    byte[][] run(Stages.Staged staged, int[] order, TaskContext task, long started) {
        ProbeGrid grid = new ProbeGrid(staged.frame().spec().region(), order[1]);
        int stride = order[3];
        ToLongFunction<Region> probe =
                staged.stage().probe(staged.frame().spec().pixel());
        ByteBuffer work = ByteBuffer.allocate(Long.BYTES * (grid.size() / stride + 1));
        for (int index = order[2]; index < grid.size() && !task.isInterrupted(); index += stride) {
            work.putLong(probe.applyAsLong(grid.block(index)));
        }
        return new byte[][] {work.array()};
    }

    /** Puts a reply's counts in their places among those of the whole grid. */
    static void read(byte[][] reply, int[] order, long[] blockWork) {
        ByteBuffer work = ByteBuffer.wrap(reply[0]);
        for (int index = order[2]; index < blockWork.length; index += order[3]) {
            blockWork[index] = work.getLong();
        }
    }
}
