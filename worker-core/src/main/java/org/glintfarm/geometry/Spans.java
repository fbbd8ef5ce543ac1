package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.OR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Lanes.NO_BITS;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Rays;

/** The outcome of one test: for each lane, the distances at which a line first and last meets a primitive. */
final class Spans {
    static final int NEAR = 0;

    /** Negative or NaN for a miss. */
    static final int FAR = Lanes.COUNT;

    /** Rows from here on are a test's own scratch. */
    static final int SCRATCH = 2 * Lanes.COUNT;

    final float[] rows = new float[12 * Lanes.COUNT];

    /** The lanes that meet their primitive between the ray's origin and its limit. */
    int inReach(float[] rays, int group) {
        FloatVector zero = FloatVector.zero(FLOATS);
        FloatVector near = fromArray(FLOATS, rows, NEAR);
        FloatVector first = fromArray(FLOATS, rows, FAR).blend(near, zero.lt(near));
        first = broadcast(FLOATS, Float.POSITIVE_INFINITY).blend(first, zero.lt(first));
        IntVector limit = fromArray(FLOATS, rays, Rays.LIMIT + group).reinterpretAsInts();
        return LANE_BITS.blend(NO_BITS, limit.lt(first.reinterpretAsInts())).reduceLanes(OR);
    }
}
