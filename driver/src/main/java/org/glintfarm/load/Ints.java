package org.glintfarm.load;

import java.util.Arrays;

/** A growing array. */
final class Ints {
    private int[] values;
    private int size;

    Ints(int capacity) {
        values = new int[capacity];
    }

    void add(int value) {
        int at = extend(1);
        values[at] = value;
    }

    /** Adds room for {@code count} values, to be written straight into {@link #array} from the place returned. */
    int extend(int count) {
        if (size + count > values.length) {
            values = Arrays.copyOf(values, size + count + size / 2);
        }
        size += count;
        return size - count;
    }

    int[] array() {
        return values;
    }

    int get(int index) {
        return values[index];
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }

    /** The values; the array itself if they fill it. */
    int[] toArray() {
        return size == values.length ? values : Arrays.copyOf(values, size);
    }
}
