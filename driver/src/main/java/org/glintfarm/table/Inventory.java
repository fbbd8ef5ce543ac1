package org.glintfarm.table;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.glintfarm.load.TableSummary;
import org.glintfarm.storage.BadInputException;

/** What some of a table's rows hold, and where they were put. Inventories add up to the same in any order. */
final class Inventory implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int SAMPLE_ROWS = 2048;

    private final int width;
    private final TreeMap<Double, Stock> frames = new TreeMap<>();

    /** The rows with the least hashes. */
    private final TreeMap<Long, float[]> sample = new TreeMap<>();

    private long sampleBelow = Long.MAX_VALUE;
    private long skipped;

    private static final class Stock implements Serializable {
        private static final long serialVersionUID = 1;

        final long[] rows = new long[Shelves.PER_FRAME];
        final float[] low;
        final float[] high;

        Stock(int width) {
            low = new float[width];
            high = new float[width];
            Arrays.fill(low, Float.POSITIVE_INFINITY);
            Arrays.fill(high, Float.NEGATIVE_INFINITY);
        }

        /** Passes over NaN. */
        void widen(int column, float least, float most) {
            if (least < low[column]) {
                low[column] = least;
            }
            if (most > high[column]) {
                high[column] = most;
            }
        }
    }

    Inventory(int width) {
        this.width = width;
    }

    static void checkFrames(int count) {
        if (count > TableSummary.MOST_FRAMES) {
            throw new BadInputException("the frame column has more than " + TableSummary.MOST_FRAMES
                    + " different values; round them, or choose some, with \"sql\"");
        }
    }

    void skip() {
        skipped++;
    }

    /** Notes the rows in the first {@code count} numbers. */
    void add(double frame, int shelf, float[] numbers, int count) {
        Stock stock = stockOf(frame);
        stock.rows[shelf] += count / width;
        long seed = Double.doubleToLongBits(frame);
        for (int at = 0; at < count; at += width) {
            for (int column = 0; column < width; column++) {
                stock.widen(column, numbers[at + column], numbers[at + column]);
            }
            // By position alone, so that the choice of other columns does not change what is made of the sample.
            long hash = RowOrder.hash(seed, numbers, at, Math.min(3, width));
            if (hash <= sampleBelow) {
                offer(hash, Arrays.copyOfRange(numbers, at, at + width));
            }
        }
    }

    Inventory plus(Inventory other) {
        skipped += other.skipped;
        other.sample.forEach(this::offer);
        other.frames.forEach((frame, theirs) -> {
            Stock ours = stockOf(frame);
            Arrays.setAll(ours.rows, shelf -> ours.rows[shelf] + theirs.rows[shelf]);
            for (int column = 0; column < width; column++) {
                ours.widen(column, theirs.low[column], theirs.high[column]);
            }
        });
        return this;
    }

    /** How many of the frame's rows are on each shelf. */
    long[] rowsOf(double frame) {
        return Optional.ofNullable(frames.get(frame)).map(stock -> stock.rows).orElse(new long[0]);
    }

    TableSummary summary() {
        float[] rows = new float[sample.size() * width];
        int at = 0;
        for (float[] row : sample.values()) {
            System.arraycopy(row, 0, rows, at, width);
            at += width;
        }
        List<TableSummary.Slice> slices =
                frames.entrySet().stream().map(Inventory::slice).toList();
        return new TableSummary(slices, skipped, rows);
    }

    private static TableSummary.Slice slice(Map.Entry<Double, Stock> frame) {
        Stock stock = frame.getValue();
        return new TableSummary.Slice(frame.getKey(), Arrays.stream(stock.rows).sum(), stock.low, stock.high);
    }

    private Stock stockOf(double frame) {
        Stock stock = frames.computeIfAbsent(frame, unused -> new Stock(width));
        checkFrames(frames.size());
        return stock;
    }

    private void offer(long hash, float[] row) {
        sample.merge(hash, row, (one, other) -> Arrays.compare(one, other) <= 0 ? one : other);
        if (sample.size() > SAMPLE_ROWS) {
            sample.pollLastEntry();
            sampleBelow = sample.lastKey();
        }
    }
}
