package org.glintfarm.table;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Puts rows in an order that their values alone decide. Of two surfaces at one distance the first is seen, so without
 * this a table's partitioning would show in its pixels. Sorting by a hash makes buckets of even size, whatever the data.
 */
final class RowOrder {
    /** A bucket is sorted within the processor's cache. */
    private static final int BUCKET_ROWS = 1 << 13;

    private final int width;
    private final int buckets;
    private final float[] rows;

    private RowOrder(int count, int width) {
        this.width = width;
        buckets = count / BUCKET_ROWS + 1;
        rows = new float[Math.multiplyExact(count, width)];
    }

    /** The rows of all these {@link Block}s. */
    static float[] sorted(List<byte[]> blocks, int width) {
        int count = blocks.stream()
                .mapToInt(block -> Block.numbers(block).remaining() / width)
                .sum();
        RowOrder order = new RowOrder(count, width);
        int[] starts = order.distribute(blocks);
        IntStream.range(0, order.buckets).parallel().forEach(bucket -> order.sort(starts[bucket], starts[bucket + 1]));
        return order.rows;
    }

    static long hash(long seed, float[] numbers, int at, int count) {
        long hash = seed;
        for (int index = at; index < at + count; index++) {
            hash = (hash + Float.floatToRawIntBits(numbers[index])) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        return hash * 0xD6E8FEB86659FD93L;
    }

    /** Copies each row into its bucket, and returns the row at which each bucket starts. */
    private int[] distribute(List<byte[]> blocks) {
        int hands = Runtime.getRuntime().availableProcessors();
        int[][] places = new int[hands][buckets];
        IntStream.range(0, hands).parallel().forEach(hand -> deal(blocks, hand, places, false));
        int[] starts = new int[buckets + 1];
        for (int bucket = 0, next = 0; bucket < buckets; bucket++) {
            for (int[] ofHand : places) {
                int size = ofHand[bucket];
                ofHand[bucket] = next;
                next += size;
            }
            starts[bucket + 1] = next;
        }
        IntStream.range(0, hands).parallel().forEach(hand -> deal(blocks, hand, places, true));
        return starts;
    }

    /** Goes through one thread's share of the blocks, moving its place in each row's bucket on by one. */
    private void deal(List<byte[]> blocks, int hand, int[][] places, boolean copy) {
        float[] numbers = {};
        for (int index = hand; index < blocks.size(); index += places.length) {
            FloatBuffer block = Block.numbers(blocks.get(index));
            int count = block.remaining();
            numbers = count > numbers.length ? new float[count] : numbers;
            block.get(numbers, 0, count);
            deal(numbers, count, places[hand], copy);
        }
    }

    private void deal(float[] numbers, int count, int[] places, boolean copy) {
        for (int at = 0; at < count; at += width) {
            int place = places[(int) (((hash(0, numbers, at, width) >>> 32) * buckets) >>> 32)]++;
            if (copy) {
                System.arraycopy(numbers, at, rows, place * width, width);
            }
        }
    }

    private void sort(int begin, int end) {
        int count = end - begin;
        float[] bucket = Arrays.copyOfRange(rows, begin * width, end * width);
        long[] keys = keysInOrder(bucket, count);
        for (int row = 0; row < count; row++) {
            for (int at = row; at > 0 && isBefore(keys[at], keys[at - 1], bucket); at--) {
                long key = keys[at];
                keys[at] = keys[at - 1];
                keys[at - 1] = key;
            }
        }
        for (int row = 0; row < count; row++) {
            System.arraycopy(bucket, (int) keys[row] * width, rows, (begin + row) * width, width);
        }
    }

    /** For each row, 32 more bits of hash above its place; sorted by the hash, in four passes of a byte. */
    private long[] keysInOrder(float[] bucket, int count) {
        long[] keys = new long[count];
        long[] spare = new long[count];
        Arrays.setAll(keys, row -> (hash(1, bucket, row * width, width) & (-1L << 32)) | row);
        for (int shift = 32; shift < Long.SIZE; shift += Byte.SIZE) {
            int[] places = new int[257];
            for (long key : keys) {
                places[((int) (key >>> shift) & 0xFF) + 1]++;
            }
            for (int digit = 1; digit < places.length; digit++) {
                places[digit] += places[digit - 1];
            }
            for (long key : keys) {
                spare[places[(int) (key >>> shift) & 0xFF]++] = key;
            }
            long[] sorted = spare;
            spare = keys;
            keys = sorted;
        }
        return keys;
    }

    /** Whether the rows have the same hash, and the first has the lower values. */
    private boolean isBefore(long key, long other, float[] bucket) {
        int at = (int) key * width;
        int otherAt = (int) other * width;
        return key >>> 32 == other >>> 32
                && Arrays.compare(bucket, at, at + width, bucket, otherAt, otherAt + width) < 0;
    }
}
