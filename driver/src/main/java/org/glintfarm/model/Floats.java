package org.glintfarm.model;

import java.util.Arrays;

/** A growing array. */
public final class Floats {
    private float[] values = new float[64];
    private int size;

    public void add(double value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size + size / 2);
        }
        values[size++] = (float) value;
    }

    float get(int index) {
        return values[index];
    }

    void clear() {
        size = 0;
    }

    public int size() {
        return size;
    }

    public float[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
