package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.INTS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;

import jdk.incubator.vector.IntVector;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Rays;

/** The outcome of one test: for each lane, the distances at which a line first and last meets a primitive. */
final class Spans {
    /** Zero, negative or NaN for a miss, like {@link #FAR}. */
    static final int NEAR = 0;

    static final int FAR = Lanes.COUNT;

    /** Rows from here on are a test's own scratch. */
    static final int SCRATCH = 2 * Lanes.COUNT;

    /** Added to a float's bits, this makes the positive floats the least ints, in their order. */
    private static final int POSITIVE_FIRST = Integer.MAX_VALUE;

    final float[] rows;

    /** After {@link #lookAhead}: the bits of the nearer distance that lies ahead, or more than any limit's. */
    final int[] first = new int[Lanes.COUNT];

    Spans(int scratchRows) {
        this.rows = new float[SCRATCH + scratchRows * Lanes.COUNT];
    }

    void lookAhead() {
        IntVector near = fromArray(FLOATS, rows, NEAR).reinterpretAsInts().add(POSITIVE_FIRST);
        IntVector far = fromArray(FLOATS, rows, FAR).reinterpretAsInts().add(POSITIVE_FIRST);
        near.min(far).min(-2).sub(POSITIVE_FIRST).intoArray(first, 0);
    }

    /** The lanes that meet their primitive between the ray's origin and its limit. */
    int inReach(float[] rays, int ray, boolean single) {
        int at = Rays.LIMIT + ray;
        IntVector limit = single
                ? IntVector.broadcast(INTS, Float.floatToRawIntBits(rays[at]))
                : fromArray(FLOATS, rays, at).reinterpretAsInts();
        IntVector spare = limit.sub(IntVector.fromArray(INTS, first, 0));
        return ~spare.lanewise(ASHR, 31).and(LANE_BITS).reduceLanes(OR);
    }
}
