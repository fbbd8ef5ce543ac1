package org.glintfarm.geometry;

/**
 * The primitives' boxes while a hierarchy is built, sorted in place. They are integers on a fine grid over the whole,
 * since Java's float minimum is several times slower than the integer one. Only the tree's shape comes from them.
 */
final class Items {
    private static final int GRID = 1 << 29;
    private static final int CHUNK = 1 << 12;

    /** Six for each item, as in {@link Box}. */
    final int[] boxes;

    /** Each item's number in the {@link Catalogue}. */
    final int[] numbers;

    Items(Catalogue catalogue) {
        this.boxes = new int[Math.multiplyExact(Box.FACES, catalogue.size())];
        this.numbers = new int[catalogue.size()];
        int chunks = (numbers.length + CHUNK - 1) / CHUNK;
        float[] reach = new float[chunks];
        Parallel.forEach(chunks, chunk -> reach[chunk] = measure(catalogue, chunk * CHUNK));
        float largest = Float.MIN_NORMAL;
        for (float each : reach) {
            largest = Math.max(largest, each);
        }
        float scale = (float) Math.min(GRID / (double) largest, Float.MAX_VALUE);
        Parallel.forEach(chunks, chunk -> snap(chunk * CHUNK, scale));
    }

    /** Stores a chunk's boxes as float bits, and returns their largest coordinate. */
    private float measure(Catalogue catalogue, int begin) {
        float[] values = new float[Primitive.MOST_ROWS];
        float[] box = new float[Box.FACES];
        int largest = 0;
        int part = 0;
        for (int item = begin; item < Math.min(begin + CHUNK, numbers.length); item++) {
            part = catalogue.partOf(item, part);
            catalogue.parts[part].read(catalogue.elementOf(item, part), values);
            catalogue.parts[part].kind.bound(values, box);
            numbers[item] = item;
            largest = Math.max(largest, store(box, item));
        }
        return Float.intBitsToFloat(largest);
    }

    private int store(float[] box, int item) {
        int largest = 0;
        for (int face = 0; face < Box.FACES; face++) {
            int bits = Float.floatToRawIntBits(box[face]);
            boxes[item * Box.FACES + face] = bits;
            largest = Math.max(largest, bits & Integer.MAX_VALUE);
        }
        return largest;
    }

    private void snap(int begin, float scale) {
        int end = Math.min(begin + CHUNK, numbers.length) * Box.FACES;
        for (int at = begin * Box.FACES; at < end; at++) {
            boxes[at] = (int) (Float.intBitsToFloat(boxes[at]) * scale);
        }
    }

    /** Twice the middle of an item's box. */
    int centre(int item, int axis) {
        return boxes[item * Box.FACES + axis] + boxes[item * Box.FACES + Box.HIGH + axis];
    }

    /** The box around every {@code step}th item of a range. */
    int[] bounds(int begin, int end, int step) {
        int lowX = Integer.MAX_VALUE;
        int lowY = Integer.MAX_VALUE;
        int lowZ = Integer.MAX_VALUE;
        int highX = Integer.MIN_VALUE;
        int highY = Integer.MIN_VALUE;
        int highZ = Integer.MIN_VALUE;
        for (int at = begin * Box.FACES; at < end * Box.FACES; at += step * Box.FACES) {
            lowX = Math.min(lowX, boxes[at]);
            lowY = Math.min(lowY, boxes[at + 1]);
            lowZ = Math.min(lowZ, boxes[at + 2]);
            highX = Math.max(highX, boxes[at + 3]);
            highY = Math.max(highY, boxes[at + 4]);
            highZ = Math.max(highZ, boxes[at + 5]);
        }
        return new int[] {lowX, lowY, lowZ, highX, highY, highZ};
    }

    /** Moves the items whose {@link #centre} is below {@code threshold} to the front, and returns where they end. */
    int partition(int begin, int end, int axis, int threshold) {
        int left = begin;
        int right = end - 1;
        while (left <= right) {
            if (centre(left, axis) < threshold) {
                left++;
            } else if (centre(right, axis) >= threshold) {
                right--;
            } else {
                swap(left++, right--);
            }
        }
        return left;
    }

    void swap(int one, int other) {
        for (int face = 0; face < Box.FACES; face++) {
            int kept = boxes[one * Box.FACES + face];
            boxes[one * Box.FACES + face] = boxes[other * Box.FACES + face];
            boxes[other * Box.FACES + face] = kept;
        }
        int kept = numbers[one];
        numbers[one] = numbers[other];
        numbers[other] = kept;
    }

    /** Half the surface of the box that starts at {@code at}. */
    static float area(int[] box, int at) {
        float x = (float) (box[at + 3] - box[at]);
        float y = (float) (box[at + 4] - box[at + 1]);
        float z = (float) (box[at + 5] - box[at + 2]);
        return x * y + y * z + z * x;
    }
}
