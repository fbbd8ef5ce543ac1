package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.OR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.INTS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Lanes.NO_BITS;
import static org.glintfarm.lanes.Rays.HIGH_SHIFT;
import static org.glintfarm.lanes.Rays.INVERSE;
import static org.glintfarm.lanes.Rays.LIMIT;
import static org.glintfarm.lanes.Rays.LOW_SHIFT;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;

/**
 * Tests rays against boxes. Distances are compared as integers, which is quicker. That orders negative floats
 * backwards, which does no harm: an entry is at least zero, and any negative exit is a miss.
 */
final class Slabs {
    private Slabs() {}

    /**
     * Which of the 32 rays from {@code first} on meet the box at {@code at}. Testing idle groups too is cheaper than
     * the mispredicted branch that would skip them, and the bits leave the vector only once.
     */
    static int raysMeeting(float[] rays, int first, float[] boxes, int at) {
        IntVector meeting = IntVector.zero(INTS);
        for (int offset = 0; offset < Integer.SIZE; offset += Lanes.COUNT) {
            IntVector entry = IntVector.zero(INTS);
            IntVector exit = fromArray(FLOATS, rays, LIMIT + first + offset).reinterpretAsInts();
            for (int axis = 0; axis < 3; axis++) {
                int row = axis * Packet.ROW + first + offset;
                FloatVector inverse = fromArray(FLOATS, rays, INVERSE + row);
                IntVector low = broadcast(FLOATS, boxes[at + axis * Lanes.COUNT])
                        .fma(inverse, fromArray(FLOATS, rays, LOW_SHIFT + row))
                        .reinterpretAsInts();
                IntVector high = broadcast(FLOATS, boxes[at + (Box.HIGH + axis) * Lanes.COUNT])
                        .fma(inverse, fromArray(FLOATS, rays, HIGH_SHIFT + row))
                        .reinterpretAsInts();
                entry = entry.max(low.min(high));
                exit = exit.min(low.max(high));
            }
            meeting = meeting.lanewise(OR, LANE_BITS.lanewise(LSHL, offset).blend(NO_BITS, exit.lt(entry)));
        }
        return meeting.reduceLanes(OR);
    }

    /** The lanes of the node at {@code at} whose box one ray meets; stores where it enters each. */
    static int boxesMet(float[] rays, int ray, float[] boxes, int at, int[] entries) {
        IntVector entry = IntVector.zero(INTS);
        IntVector exit = broadcast(FLOATS, rays[LIMIT + ray]).reinterpretAsInts();
        for (int axis = 0; axis < 3; axis++) {
            int row = axis * Packet.ROW + ray;
            FloatVector inverse = broadcast(FLOATS, rays[INVERSE + row]);
            IntVector low = fromArray(FLOATS, boxes, at + axis * Lanes.COUNT)
                    .fma(inverse, broadcast(FLOATS, rays[LOW_SHIFT + row]))
                    .reinterpretAsInts();
            IntVector high = fromArray(FLOATS, boxes, at + (Box.HIGH + axis) * Lanes.COUNT)
                    .fma(inverse, broadcast(FLOATS, rays[HIGH_SHIFT + row]))
                    .reinterpretAsInts();
            entry = entry.max(low.min(high));
            exit = exit.min(low.max(high));
        }
        entry.intoArray(entries, 0);
        return LANE_BITS.blend(NO_BITS, exit.lt(entry)).reduceLanes(OR);
    }
}
