package org.glintfarm.load;

import java.util.List;
import java.util.stream.IntStream;

/**
 * What one pass over a table learns. It is enough to plan a job, and does not depend on the order of the rows.
 *
 * @param frames in rising order
 * @param skipped how many rows can't be drawn
 * @param sample a random choice of the rows of all frames, one after the other
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record TableSummary(List<Slice> frames, long skipped, float[] sample) {
    public static final int MOST_FRAMES = 100_000;

    /** The rows with one value in the frame column, and the least and greatest number in each of their columns. */
    public record Slice(double frame, long rows, float[] low, float[] high) {}

    double low(int column) {
        return frames.stream().mapToDouble(slice -> slice.low()[column]).min().orElse(0);
    }

    double high(int column) {
        return frames.stream().mapToDouble(slice -> slice.high()[column]).max().orElse(0);
    }

    long mostRows() {
        return frames.stream().mapToLong(Slice::rows).max().orElse(0);
    }

    /** One column of the sample. */
    double[] sampled(int column) {
        int width = frames.get(0).low().length;
        return IntStream.range(0, sample.length / width)
                .mapToDouble(row -> sample[row * width + column])
                .toArray();
    }
}
