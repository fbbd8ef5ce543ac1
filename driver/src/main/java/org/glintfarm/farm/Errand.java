package org.glintfarm.farm;

import java.io.Serializable;
import java.util.Optional;
import org.apache.spark.TaskContext;
import org.glintfarm.tile.Hardware;
import scala.runtime.AbstractFunction2;

/**
 * What the tasks of one Spark job do on their executors. A task's order is a few ints, the first of which picks a frame
 * of the shipment, and its reply is bytes: every serializer carries both.
 */
abstract class Errand extends AbstractFunction2<TaskContext, scala.collection.Iterator<int[]>, byte[][]>
        implements Serializable {
    private static final long serialVersionUID = 1;

    private final Shipment shipment;

    /** This JVM can't trace at all. */
    static final class UnfitException extends RuntimeException {
        private static final long serialVersionUID = 1;

        UnfitException(String problem) {
            super(problem);
        }
    }

    Errand(Shipment shipment) {
        this.shipment = shipment;
    }

    /** Only gets the frame ready. */
    static final class Prepare extends Errand {
        private static final long serialVersionUID = 1;

        Prepare(Shipment shipment) {
            super(shipment);
        }

        @Override
        byte[][] run(Stages.Staged staged, int[] order, TaskContext task, long started) {
            return new byte[0][];
        }
    }

    /** {@code started} is the {@link System#nanoTime} at which the task began, before its frame was staged. */
    abstract byte[][] run(Stages.Staged staged, int[] order, TaskContext task, long started);

    @Override
    public final byte[][] apply(TaskContext task, scala.collection.Iterator<int[]> partition) {
        long started = System.nanoTime();
        checkHardware();
        int[] order = partition.next();
        try {
            return shipment.post(run(shipment.stage(order[0]), order, task, started));
        } catch (OutOfMemoryError e) {
            // Given the error itself, even as a cause, Spark would end the JVM, which in local mode is the driver's.
            Stages.forget();
            throw new IllegalStateException(e.toString());
        }
    }

    /** The reply that a task's result stands for. */
    final byte[][] receive(byte[][] result) {
        return shipment.receive(result);
    }

    static void checkHardware() {
        Optional<String> problem = Hardware.problem();
        if (problem.isPresent()) {
            throw new UnfitException(problem.get());
        }
    }
}
