package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Lanes.NO_BITS;
import static org.glintfarm.lanes.Packet.ROW;
import static org.glintfarm.lanes.Rays.ABOVE;
import static org.glintfarm.lanes.Rays.ASIDE;
import static org.glintfarm.lanes.Rays.DIRECTION;
import static org.glintfarm.lanes.Rays.ORIGIN;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * A triangle is x y z of its corners a, b and c.
 *
 * <p>The test is that of Woop, Benthin and Wald, "Watertight Ray/Triangle Intersection" (2013): look along the ray,
 * and ask on which side of each edge it lies. Neighbours round a shared corner alike, so no ray slips between them.
 * We project on the ray's own axes rather than permute coordinates, since each lane may hold another ray.
 */
final class Triangles {
    static final int ROWS = 9;

    // Where the later corners start in a packet's rows.
    private static final int B = 3 * ROW;
    private static final int C = 6 * ROW;

    private Triangles() {}

    static void bound(float[] values, float[] box) {
        for (int axis = 0; axis < 3; axis++) {
            box[axis] = Math.min(values[axis], Math.min(values[3 + axis], values[6 + axis]));
            box[Box.HIGH + axis] = Math.max(values[axis], Math.max(values[3 + axis], values[6 + axis]));
        }
    }

    /**
     * The lanes whose line goes through its triangle; {@link #measure} then says how far along. The rays are the group
     * that starts with {@code ray}, or that {@code single} one in every lane.
     */
    static int pierced(float[] rays, int ray, boolean single, float[] data, int at, int stride) {
        FloatVector aAside = FloatVector.zero(FLOATS);
        FloatVector bAside = FloatVector.zero(FLOATS);
        FloatVector cAside = FloatVector.zero(FLOATS);
        FloatVector aAbove = FloatVector.zero(FLOATS);
        FloatVector bAbove = FloatVector.zero(FLOATS);
        FloatVector cAbove = FloatVector.zero(FLOATS);
        for (int axis = 0; axis < 3; axis++) {
            int row = axis * ROW + ray;
            FloatVector origin = single ? broadcast(FLOATS, rays[ORIGIN + row]) : fromArray(FLOATS, rays, ORIGIN + row);
            FloatVector aside = single ? broadcast(FLOATS, rays[ASIDE + row]) : fromArray(FLOATS, rays, ASIDE + row);
            FloatVector above = single ? broadcast(FLOATS, rays[ABOVE + row]) : fromArray(FLOATS, rays, ABOVE + row);
            FloatVector a = fromArray(FLOATS, data, at + axis * stride).sub(origin);
            FloatVector b = fromArray(FLOATS, data, at + (3 + axis) * stride).sub(origin);
            FloatVector c = fromArray(FLOATS, data, at + (6 + axis) * stride).sub(origin);
            aAside = a.fma(aside, aAside);
            bAside = b.fma(aside, bAside);
            cAside = c.fma(aside, cAside);
            aAbove = a.fma(above, aAbove);
            bAbove = b.fma(above, bAbove);
            cAbove = c.fma(above, cAbove);
        }

        // No fma here: rounding both products keeps a sign right or zero, and zero counts as inside.
        // Adding zero turns -0 into 0, so that the bits have the number's sign.
        IntVector ab = aAside.mul(bAbove).sub(aAbove.mul(bAside)).add(0).reinterpretAsInts();
        IntVector bc = bAside.mul(cAbove).sub(bAbove.mul(cAside)).add(0).reinterpretAsInts();
        IntVector ca = cAside.mul(aAbove).sub(cAbove.mul(aAside)).add(0).reinterpretAsInts();
        IntVector anyLeft = ab.or(bc).or(ca);
        IntVector anyRight = NO_BITS.sub(ab.max(bc).max(ca));
        return anyLeft.lanewise(XOR, anyRight).lanewise(ASHR, 31).and(LANE_BITS).reduceLanes(OR);
    }

    /** Finds the distance to each triangle's plane. */
    static boolean measure(float[] rays, int ray, boolean single, float[] data, int at, int stride, Spans spans) {
        FloatVector toPlane = FloatVector.zero(FLOATS);
        FloatVector approach = FloatVector.zero(FLOATS);
        for (int axis = 0; axis < 3; axis++) {
            int next = at + (axis + 1) % 3 * stride;
            int last = at + (axis + 2) % 3 * stride;
            FloatVector aNext = fromArray(FLOATS, data, next);
            FloatVector aLast = fromArray(FLOATS, data, last);
            FloatVector abNext = fromArray(FLOATS, data, next + 3 * stride).sub(aNext);
            FloatVector baLast = aLast.sub(fromArray(FLOATS, data, last + 3 * stride));
            FloatVector acNext = fromArray(FLOATS, data, next + 6 * stride).sub(aNext);
            FloatVector acLast = fromArray(FLOATS, data, last + 6 * stride).sub(aLast);

            // Kahan's sum of two products, which keeps a sliver's normal exact where a plain cross product cancels.
            FloatVector rounded = baLast.mul(acNext);
            FloatVector normal = abNext.fma(acLast, rounded).add(baLast.fma(acNext, rounded.neg()));

            int row = axis * ROW + ray;
            FloatVector origin = single ? broadcast(FLOATS, rays[ORIGIN + row]) : fromArray(FLOATS, rays, ORIGIN + row);
            FloatVector direction =
                    single ? broadcast(FLOATS, rays[DIRECTION + row]) : fromArray(FLOATS, rays, DIRECTION + row);
            toPlane = normal.fma(fromArray(FLOATS, data, at + axis * stride).sub(origin), toPlane);
            approach = normal.fma(direction, approach);
        }
        FloatVector distance = toPlane.div(approach);
        distance.intoArray(spans.rows, Spans.NEAR);
        distance.intoArray(spans.rows, Spans.FAR);
        return true;
    }

    static void describe(float[] values, int group, Contact contact) {
        cross(values, group, contact.rows);
        contact.face(group);
        locate(values, group, contact.rows, contact.weights);
    }

    /** The normal that {@link #measure} keeps in registers, to the bit. Its length is twice the area. */
    private static void cross(float[] values, int group, float[] contact) {
        for (int axis = 0; axis < 3; axis++) {
            int next = (axis + 1) % 3 * ROW + group;
            int last = (axis + 2) % 3 * ROW + group;
            FloatVector aNext = fromArray(FLOATS, values, next);
            FloatVector aLast = fromArray(FLOATS, values, last);
            FloatVector abNext = fromArray(FLOATS, values, B + next).sub(aNext);
            FloatVector baLast = aLast.sub(fromArray(FLOATS, values, B + last));
            FloatVector acNext = fromArray(FLOATS, values, C + next).sub(aNext);
            FloatVector acLast = fromArray(FLOATS, values, C + last).sub(aLast);
            FloatVector rounded = baLast.mul(acNext);
            abNext.fma(acLast, rounded)
                    .add(baLast.fma(acNext, rounded.neg()))
                    .intoArray(contact, Contact.NORMAL + axis * ROW + group);
        }
    }

    /** Finds how high the point lies over the triangle, and over which place in it. */
    private static void locate(float[] values, int group, float[] contact, float[] weights) {
        FloatVector height = FloatVector.zero(FLOATS);
        FloatVector magnitude = FloatVector.zero(FLOATS);
        FloatVector second = FloatVector.zero(FLOATS);
        FloatVector third = FloatVector.zero(FLOATS);
        for (int axis = 0; axis < 3; axis++) {
            int at = axis * ROW + group;
            int next = (axis + 1) % 3 * ROW + group;
            int last = (axis + 2) % 3 * ROW + group;
            FloatVector a = fromArray(FLOATS, values, at);
            FloatVector ab = fromArray(FLOATS, values, B + at).sub(a);
            FloatVector ac = fromArray(FLOATS, values, C + at).sub(a);
            FloatVector normal = fromArray(FLOATS, contact, Contact.NORMAL + at);
            height = normal.fma(fromArray(FLOATS, contact, Contact.POINT + at).sub(a), height);
            magnitude = normal.abs().fma(ab.abs().add(ac.abs()), magnitude);

            // Of normal x (point - a). Its product with an edge is twice the area between that edge and the point.
            FloatVector toNext =
                    fromArray(FLOATS, contact, Contact.POINT + next).sub(fromArray(FLOATS, values, next));
            FloatVector toLast =
                    fromArray(FLOATS, contact, Contact.POINT + last).sub(fromArray(FLOATS, values, last));
            FloatVector turned = toLast.mul(fromArray(FLOATS, contact, Contact.NORMAL + next))
                    .sub(toNext.mul(fromArray(FLOATS, contact, Contact.NORMAL + last)));
            second = turned.fma(ac, second);
            third = turned.fma(ab, third);
        }
        height.intoArray(contact, Contact.HEIGHT + group);
        magnitude.intoArray(contact, Contact.MAGNITUDE + group);
        FloatVector perArea = broadcast(FLOATS, 1)
                .div(fromArray(FLOATS, contact, Contact.LENGTH + group).add(Float.MIN_NORMAL));
        second.mul(perArea).intoArray(weights, group);
        third.mul(perArea).neg().intoArray(weights, ROW + group);
    }
}
