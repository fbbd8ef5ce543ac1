package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.INTS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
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
 * backwards, which does no harm: an entry is at least zero, and any negative exit is a miss. Outcomes are
 * kept as sign bits, since JDK 17 is slow with masks.
 */
final class Slabs {
    private Slabs() {}

    /**
     * Which of the 32 rays from {@code first} on meet the box at {@code at}. Testing idle groups too is cheaper than
     * the mispredicted branch that would skip them, and the bits leave the vector only once.
     */
    static int raysMeeting(float[] rays, int first, float[] boxes, int at) {
        IntVector missing = IntVector.zero(INTS);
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
            IntVector missed = exit.or(exit.sub(entry)).lanewise(ASHR, 31);
            missing = missing.or(LANE_BITS.lanewise(LSHL, offset).and(missed));
        }
        return ~missing.reduceLanes(OR);
    }

    /**
     * Counts the boxes that one ray meets in the node at {@code at}, and stores a rank for each: where the ray enters,
     * with the box's lane in the lowest bits, or the largest int for a miss.
     */
    static int rankBoxes(float[] rays, int ray, float[] boxes, int at, int[] ranks, int ranksAt) {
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
        IntVector missed = exit.or(exit.sub(entry)).lanewise(ASHR, 31);
        entry.and(-Lanes.MOST).or(Lanes.NUMBERS).or(missed.lanewise(LSHR, 1)).intoArray(ranks, ranksAt);
        return Lanes.COUNT - Integer.bitCount(missed.and(LANE_BITS).reduceLanes(OR));
    }
}
