package org.glintfarm.plan;

/**
 * What the cluster is like just now, and the sizes of task that suit it.
 *
 * @param slots how many tasks run at once
 * @param resultBytes how many bytes of results may be on their way to the driver
 * @param maxResultSize the sum of one Spark job's results at which Spark aborts it
 */
public record Capacity(int slots, double secondsPerWork, long resultBytes, long maxResultSize) {
    /** Each task takes this part of a slot's share of what is left, so a task may be that many times off its estimate. */
    private static final int TASKS_PER_SLOT = 3;

    private static final double SHORTEST_SECONDS = 0.03;
    private static final double LONGEST_SECONDS = 3;

    /** The driver's time for one task. All slots queue for it, so tasks lengthen with the cluster. */
    private static final double DRIVER_SECONDS_PER_TASK = 0.001;

    private static final long MOST_BYTES = 8 << 20;
    private static final long MOST_BYTES_IN_ONE_BAND = 32 << 20;

    private static final int FEWEST_TASKS_PER_WAVE = 64;
    private static final int TASKS_PER_SLOT_PER_WAVE = 2;

    /** A wave, which is one Spark job, ends at this many tasks. Two may be under way: a backlog for dynamic allocation. */
    public int waveTasks() {
        return Math.max(FEWEST_TASKS_PER_WAVE, TASKS_PER_SLOT_PER_WAVE * slots);
    }

    /** It also ends on reaching this many bytes, so with its last task it has under twice as many. */
    public long waveBytes() {
        return Math.min(resultBytes, maxResultSize) / 4;
    }

    /** Guided self-scheduling (Polychronopoulos and Kuck, 1987): tasks shrink as the job nears its end. */
    double taskWork(double workLeft) {
        double shortest = Math.max(SHORTEST_SECONDS, slots * DRIVER_SECONDS_PER_TASK);
        double longest = Math.max(LONGEST_SECONDS, 10 * slots * DRIVER_SECONDS_PER_TASK);
        double guided = workLeft * secondsPerWork / (TASKS_PER_SLOT * slots);
        return Math.min(longest, Math.max(shortest, guided)) / secondsPerWork;
    }

    /** A single band may be larger, since splitting it would leave its encoding to the driver. */
    long taskBytes(boolean oneBand) {
        long share = resultBytes / TASKS_PER_SLOT / slots;
        return Math.min(oneBand ? largestTaskBytes() : Math.min(MOST_BYTES, largestTaskBytes()), share);
    }

    long largestTaskBytes() {
        return Math.min(MOST_BYTES_IN_ONE_BAND, waveBytes());
    }
}
