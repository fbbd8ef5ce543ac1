package org.glintfarm.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.glintfarm.report.JobReport.Counts;
import org.glintfarm.report.JobReport.ExecutorWork;
import org.glintfarm.report.JobReport.FrameTime;
import org.glintfarm.report.JobReport.Seconds;
import org.glintfarm.report.JobReport.TileCost;
import org.glintfarm.tile.RayCounts;
import org.jspecify.annotations.Nullable;

/** Adds up a running job's figures, in bounded memory. Thread-safe. */
public final class Tally {
    private static final int MAX_FRAME_TIMES = 2000;
    private static final int MAX_TILE_COSTS = 5000;

    /** The parts of a job that the report times. */
    public enum Phase {
        LOAD,
        BUILD
    }

    private final long started = System.nanoTime();
    private final Map<Phase, Double> phaseSeconds = new EnumMap<>(Phase.class);
    private final Map<String, ExecutorWork> executors = new TreeMap<>();
    private final Map<Integer, Double> openFrameSeconds = new HashMap<>();
    private final List<FrameTime> frameTimes = new ArrayList<>();
    private final List<TileCost> tileCosts = new ArrayList<>();
    private @Nullable ParquetReport tileLog;
    private RayCounts rays = RayCounts.NONE;
    private long framesRendered;
    private long framesReused;
    private long tilesReused;
    private long retries;
    private int frameTimeStride = 1;
    private int mappedFrame;
    private int cores = 1;
    private long traceStarted;
    private double traceSeconds;

    /** Runs the step, and adds its wall time to the phase. */
    public <T> T time(Phase phase, Supplier<T> step) {
        long start = System.nanoTime();
        T result = step.get();
        synchronized (this) {
            phaseSeconds.merge(phase, secondsSince(start), Double::sum);
        }
        return result;
    }

    public synchronized void logTilesTo(@Nullable ParquetReport log) {
        tileLog = log;
    }

    public synchronized void traceStarts(int firstFrame) {
        traceStarted = System.nanoTime();
        mappedFrame = firstFrame;
    }

    /** Notes the cluster's size, of which the largest counts. */
    public synchronized void sawCores(int count) {
        cores = Math.max(cores, count);
    }

    public synchronized void tileArrived(TileCost tile, RayCounts tileRays, String executor, int earlierAttempts) {
        traceSeconds = secondsSince(traceStarted);
        if (tileLog != null) {
            tileLog.add(tile, tileRays, executor, earlierAttempts + 1, traceSeconds);
        }
        rays = rays.plus(tileRays);
        retries += earlierAttempts;
        openFrameSeconds.merge(tile.frame(), tile.seconds(), Double::sum);
        ExecutorWork before = executors.getOrDefault(executor, new ExecutorWork(executor, 0, 0));
        executors.put(executor, new ExecutorWork(executor, before.tiles() + 1, before.seconds() + tile.seconds()));
        if (tile.frame() == mappedFrame && tileCosts.size() < MAX_TILE_COSTS) {
            tileCosts.add(tile);
        }
    }

    public synchronized void tilesReused(long count) {
        tilesReused += count;
    }

    public synchronized void frameRendered(int frame, String file) {
        Double seconds = openFrameSeconds.remove(frame);
        sample(new FrameTime(frame, file, seconds == null ? 0 : seconds, false));
        framesRendered++;
    }

    public synchronized void frameReused(int frame, String file) {
        sample(new FrameTime(frame, file, 0, true));
        framesReused++;
    }

    /** Keeps every n-th frame, and doubles n whenever the list is full. */
    private void sample(FrameTime time) {
        if ((framesRendered + framesReused) % frameTimeStride != 0) {
            return;
        }
        if (frameTimes.size() == MAX_FRAME_TIMES) {
            for (int i = 0; i < MAX_FRAME_TIMES / 2; i++) {
                frameTimes.set(i, frameTimes.get(2 * i));
            }
            frameTimes.subList(MAX_FRAME_TIMES / 2, MAX_FRAME_TIMES).clear();
            frameTimeStride *= 2;
        }
        frameTimes.add(time);
    }

    public synchronized JobReport report(String output) {
        long tiles = 0;
        double taskSeconds = 0;
        for (ExecutorWork work : executors.values()) {
            tiles += work.tiles();
            taskSeconds += work.seconds();
        }
        List<FrameTime> inOrder = new ArrayList<>(frameTimes);
        inOrder.sort(Comparator.comparingInt(FrameTime::frame));
        return new JobReport(
                output,
                new Counts(framesRendered, framesReused),
                new Counts(tiles, tilesReused),
                new Seconds(
                        phaseSeconds.getOrDefault(Phase.LOAD, 0.0),
                        phaseSeconds.getOrDefault(Phase.BUILD, 0.0),
                        traceSeconds,
                        secondsSince(started)),
                rays,
                retries,
                traceSeconds == 0 ? 0 : taskSeconds / (cores * traceSeconds),
                List.copyOf(inOrder),
                List.copyOf(tileCosts),
                List.copyOf(executors.values()));
    }

    public static double secondsSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e9;
    }
}
