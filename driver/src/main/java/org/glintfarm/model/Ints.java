package org.glintfarm.model;

import java.util.Arrays;

/** A growing array. */
public final class Ints {
    private int[] values;
    private int size;

    public Ints(int capacity) {
        values = new int[capacity];
    }

    public void add(int value) {
        int at = extend(1);
        values[at] = value;
    }

    /** Adds room for {@code count} values, to be written straight into {@link #array} from the place returned. */
    public int extend(int count) {
        if (size + count > values.length) {
            values = Arrays.copyOf(values, size + count + size / 2);
        }
        size += count;
        return size - count;
    }

    public int[] array() {
        return values;
    }

    public int get(int index) {
        return values[index];
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    /** The values; the array itself if they fill it. */
    public int[] toArray() {
        return size == values.length ? values : Arrays.copyOf(values, size);
    }
}
