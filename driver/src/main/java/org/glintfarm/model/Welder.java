package org.glintfarm.model;

/** Numbers points, so that those with the same coordinates share a number. */
final class Welder {
    private final Triples points = new Triples();

    int numberOf(float x, float y, float z) {
        return points.numberOf(bits(x), bits(y), bits(z));
    }

    /** The first {@code stride} values of each point. */
    float[] values(int stride) {
        float[] values = new float[stride * points.size()];
        for (int at = 0; at < values.length; at++) {
            values[at] = Float.intBitsToFloat(points.get(at / stride, at % stride));
        }
        return values;
    }

    /** Adding 0 turns -0 into 0. */
    private static int bits(float coordinate) {
        return Float.floatToRawIntBits(coordinate + 0f);
    }
}
