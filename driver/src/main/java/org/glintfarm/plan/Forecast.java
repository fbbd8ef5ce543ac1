package org.glintfarm.plan;

import java.util.List;
import java.util.stream.IntStream;

/** The expected work of a sequence of frames, each taken to be like the nearest of a few that were probed. */
public final class Forecast {
    private final List<CostMap> probed;
    private final int frames;
    private final double[] workFrom;

    /** The maps are those of the frames at {@link #positionsToProbe}. */
    public Forecast(List<CostMap> probed, int frames) {
        this.probed = List.copyOf(probed);
        this.frames = frames;
        workFrom = new double[frames + 1];
        for (int position = frames - 1; position >= 0; position--) {
            workFrom[position] = workFrom[position + 1] + mapAt(position).total();
        }
    }

    /** Evenly spaced places in a sequence, from its first to its last. */
    public static int[] positionsToProbe(int frames, int count) {
        return IntStream.range(0, count)
                .map(index -> (int) ((long) index * (frames - 1) / Math.max(1, count - 1)))
                .toArray();
    }

    public CostMap mapAt(int position) {
        return probed.get((int) Math.round((double) position * (probed.size() - 1) / Math.max(1, frames - 1)));
    }

    /** The work of the frame at this position and of all after it. */
    public double workFrom(int position) {
        return workFrom[position];
    }
}
