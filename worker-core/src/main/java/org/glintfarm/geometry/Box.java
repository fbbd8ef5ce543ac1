package org.glintfarm.geometry;

import org.glintfarm.lanes.Rays;

/** A box as six floats: low x y z, then high x y z. */
final class Box {
    static final int FACES = 6;
    static final int HIGH = 3;

    private Box() {}

    /** See {@link Rays#PADDING}. */
    static void pad(float[] box) {
        int largest = 0;
        for (int face = 0; face < FACES; face++) {
            largest = Math.max(largest, Float.floatToRawIntBits(box[face]) & Integer.MAX_VALUE);
        }
        float padding = Float.intBitsToFloat(largest) * Rays.PADDING;
        for (int axis = 0; axis < 3; axis++) {
            box[axis] -= padding;
            box[HIGH + axis] += padding;
        }
    }
}
