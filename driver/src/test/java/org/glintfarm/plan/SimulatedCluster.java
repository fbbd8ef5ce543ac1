package org.glintfarm.plan;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.ToDoubleFunction;
import org.glintfarm.scene.Region;

/**
 * Replays the real planner's waves on imaginary cores. Tasks start in order; the driver handles one at a time.
 *
 * @param driverSeconds the driver's time for each task, beside that for its bytes
 * @param coreSeconds the time that a core loses around each task
 */
record SimulatedCluster(int cores, double driverSeconds, double coreSeconds) {
    /** A driver with an 8 GB heap and Spark's default limit on results. */
    private static final long RESULT_BYTES = 2L << 30;

    private static final long MAX_RESULT_SIZE = 1L << 30;

    /** Assumed: a gigabit link, and pixels that do not compress. */
    private static final double BYTES_PER_SECOND = 120e6;

    /** Assumed: from submitting a Spark job to its first task. */
    private static final double JOB_SECONDS = 0.1;

    /** The most that the probe can be of a frame. */
    private static final double PROBE_SHARE = 1.0 / 128;

    /** {@code busy} is the share of the cores' time that went into the output's pixels. */
    record Outcome(long tasks, double seconds, double busy) {}

    private record Running(double ends, long bytes) {}

    /** {@code trueSeconds} is what a region of any frame really takes; the planner sees only the frame's cost map. */
    Outcome run(Unfinished frame, int frames, ToDoubleFunction<Region> trueSeconds) {
        double frameSeconds = trueSeconds.applyAsDouble(frame.spec().region());
        Capacity capacity = new Capacity(cores, frameSeconds / frame.work(), RESULT_BYTES, MAX_RESULT_SIZE);
        Planner planner = Planner.guided(Collections.nCopies(frames, frame), 0);
        Queue<Double> coresFree = new PriorityQueue<>(Collections.nCopies(cores, 0.0));
        Queue<Running> underWay = new PriorityQueue<>(Comparator.comparingDouble(Running::ends));
        double submitted = JOB_SECONDS + PROBE_SHARE * frameSeconds * Math.max(1, Math.min(16, frames / 16)) / cores;
        double driverFree = 0;
        double end = 0;
        long bytes = 0;
        long tasks = 0;
        for (List<Task> wave = planner.nextWave(capacity); !wave.isEmpty(); wave = planner.nextWave(capacity)) {
            bytes += wave.stream().mapToLong(Task::rawBytes).sum();
            while (underWay.size() > capacity.waveTasks() || bytes > RESULT_BYTES) {
                Running collected = underWay.remove();
                bytes -= collected.bytes();
                submitted = Math.max(submitted, collected.ends());
            }
            for (Task task : wave) {
                double start = Math.max(Math.max(submitted + JOB_SECONDS, driverFree), coresFree.remove());
                driverFree = start + driverSeconds + task.rawBytes() / BYTES_PER_SECOND;
                double ends = start + coreSeconds + trueSeconds.applyAsDouble(task.region());
                coresFree.add(ends);
                underWay.add(new Running(ends, task.rawBytes()));
                end = Math.max(end, Math.max(ends, driverFree));
                tasks++;
            }
        }
        return new Outcome(tasks, end, frames * frameSeconds / cores / end);
    }
}
