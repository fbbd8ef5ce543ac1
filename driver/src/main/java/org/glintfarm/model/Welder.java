package org.glintfarm.model;

/** Gives corners that lie at the same point one vertex. */
final class Welder {
    private final Triples points = new Triples();

    int numberOf(float x, float y, float z) {
        return points.numberOf(bits(x), bits(y), bits(z));
    }

    float[] positions() {
        float[] positions = new float[3 * points.size()];
        for (int at = 0; at < positions.length; at++) {
            positions[at] = Float.intBitsToFloat(points.get(at / 3, at % 3));
        }
        return positions;
    }

    /** Adding 0 turns -0 into 0. */
    private static int bits(float coordinate) {
        return Float.floatToRawIntBits(coordinate + 0f);
    }
}
