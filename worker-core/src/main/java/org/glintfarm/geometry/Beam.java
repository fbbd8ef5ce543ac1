package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.MIN;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.INTS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Lanes.NO_BITS;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;

/**
 * A volume that holds a whole packet: on each axis, from the least origin along the least direction to the greatest
 * origin along the greatest. It rules out a vector of boxes at once, whichever way the rays point. The idea is from
 * Boulos, Wald and Shirley, "Geometric and Arithmetic Culling Methods for Entire Ray Packets" (2006).
 */
final class Beam {
    // The beam crosses a box's face at distance face * scale + shift, which bounds either its entry or its exit.
    private static final int ENTRY_SCALE = 0;
    private static final int ENTRY_SHIFT = 1;
    private static final int EXIT_SCALE = 2;
    private static final int EXIT_SHIFT = 3;
    private static final int TERMS = 4;

    /** The ranges of a direction's three parts add up to this for a beam of about twenty degrees. */
    private static final float WIDE = 0.7f;

    private final float[] faces = new float[Box.FACES * TERMS];

    /** Of the rows of origin and direction. */
    private final float[] least = new float[6];

    private final float[] most = new float[6];

    void enclose(float[] rows, long rays) {
        for (int row = 0; row < least.length; row++) {
            measure(rows, row, rays);
        }
        float padding = 0;
        for (int axis = 0; axis < 3; axis++) {
            padding += Rays.PADDING * (Math.abs(least[axis]) + Math.abs(most[axis]));
        }
        for (int axis = 0; axis < 3; axis++) {
            setFace(axis, most[axis] + padding, most[3 + axis], 1);
            setFace(Box.HIGH + axis, least[axis] - padding, least[3 + axis], -1);
        }
    }

    /** Whether the rays fan out, as those off a matte surface do. */
    boolean isWide() {
        return most[3] - least[3] + most[4] - least[4] + most[5] - least[5] > WIDE;
    }

    /** Finds a row's range as integers, flipped so that they sort like the floats; float minima are far slower. */
    private void measure(float[] rows, int row, long rays) {
        IntVector low = IntVector.broadcast(INTS, Integer.MAX_VALUE);
        IntVector high = IntVector.broadcast(INTS, Integer.MIN_VALUE);
        for (int group = 0; group < Packet.SIZE; group += Lanes.COUNT) {
            IntVector bits = fromArray(FLOATS, rows, row * Packet.ROW + group).reinterpretAsInts();
            IntVector sortable = bits.lanewise(XOR, bits.lanewise(ASHR, 31).and(Integer.MAX_VALUE));
            VectorMask<Integer> unused =
                    LANE_BITS.and(Packet.lanes(rays, group)).eq(NO_BITS);
            low = low.min(sortable).blend(low, unused);
            high = high.max(sortable).blend(high, unused);
        }
        least[row] = unflip(low.reduceLanes(MIN));
        most[row] = unflip(high.reduceLanes(MAX));
    }

    private static float unflip(int sortable) {
        return Float.intBitsToFloat(sortable ^ ((sortable >> 31) & Integer.MAX_VALUE));
    }

    /** {@code inward} is the sign of a direction that leads through this face into the box. */
    private void setFace(int face, float origin, float direction, int inward) {
        float inverse = 1 / (Math.abs(direction) < Rays.ALMOST_ZERO ? inward * Rays.ALMOST_ZERO : direction);
        boolean enters = inverse * inward > 0;
        faces[face * TERMS + ENTRY_SCALE] = enters ? inverse : 0;
        faces[face * TERMS + ENTRY_SHIFT] = enters ? -origin * inverse : 0;
        faces[face * TERMS + EXIT_SCALE] = enters ? 0 : inverse;
        faces[face * TERMS + EXIT_SHIFT] = enters ? Float.MAX_VALUE : -origin * inverse;
    }

    /** The lanes whose box the beam touches, among six rows from {@code at}; stores where it enters each. */
    int touches(float[] boxes, int at, int stride, int[] entries) {
        IntVector entry = IntVector.zero(INTS);
        IntVector exit = IntVector.broadcast(INTS, Integer.MAX_VALUE);
        for (int face = 0; face < Box.FACES; face++) {
            FloatVector position = fromArray(FLOATS, boxes, at + face * stride);
            int terms = face * TERMS;
            entry = entry.max(position.fma(faces[terms + ENTRY_SCALE], faces[terms + ENTRY_SHIFT])
                    .reinterpretAsInts());
            exit = exit.min(position.fma(faces[terms + EXIT_SCALE], faces[terms + EXIT_SHIFT])
                    .reinterpretAsInts());
        }
        entry.intoArray(entries, 0);
        return ~exit.or(exit.sub(entry)).lanewise(ASHR, 31).and(LANE_BITS).reduceLanes(OR);
    }
}
