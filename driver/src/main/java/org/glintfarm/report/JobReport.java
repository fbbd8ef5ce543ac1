package org.glintfarm.report;

import java.util.List;
import org.glintfarm.scene.Region;
import org.glintfarm.tile.RayCounts;

/**
 * The figures of a finished job.
 *
 * @param output the file or pattern that was written
 * @param tiles {@code reused} counts those that came from checkpoints
 * @param rays those that this run traced for the output's pixels, once each whatever was retried
 * @param retries failed or overtaken attempts at tiles
 * @param busy the share of the executors' cores' time, during {@code seconds.trace}, that was spent inside tasks
 * @param frameTimes in order of frame; an even sample of them if there are very many
 * @param tileCosts of the first frame that this run rendered; the first to finish if there are very many
 */
public record JobReport(
        String output,
        Counts frames,
        Counts tiles,
        Seconds seconds,
        RayCounts rays,
        long retries,
        double busy,
        List<FrameTime> frameTimes,
        List<TileCost> tileCosts,
        List<ExecutorWork> executors) {

    public record Counts(long rendered, long reused) {}

    /**
     * Wall time. Spark's start is in {@code total} only.
     *
     * @param load reading the scene and its files
     * @param build the broadcast, and the executors' preparation of the first frame
     * @param trace from the cost probe to the last result
     */
    public record Seconds(double load, double build, double trace, double total) {}

    /** {@code seconds} is the time of the frame's tasks together, and {@code file} is where it is. */
    public record FrameTime(int frame, String file, double seconds, boolean reused) {}

    public record TileCost(int frame, Region region, double seconds) {}

    public record ExecutorWork(String executor, long tiles, double seconds) {}
}
