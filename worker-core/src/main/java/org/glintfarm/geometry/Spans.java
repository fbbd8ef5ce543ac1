package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.OR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.INTS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Lanes.NO_BITS;

import jdk.incubator.vector.VectorMask;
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

    /** The lanes whose span lies partly between the ray's origin and its limit. */
    int inReach(float[] rays, int group) {
        VectorMask<Float> reached = fromArray(FLOATS, rows, FAR)
                .compare(GT, 0f)
                .and(fromArray(FLOATS, rows, NEAR).compare(LE, fromArray(FLOATS, rays, Rays.LIMIT + group)));
        return NO_BITS.blend(LANE_BITS, reached.cast(INTS)).reduceLanes(OR);
    }
}
