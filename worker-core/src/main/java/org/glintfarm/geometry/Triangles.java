package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Rays.ABOVE;
import static org.glintfarm.lanes.Rays.ASIDE;
import static org.glintfarm.lanes.Rays.DIRECTION;
import static org.glintfarm.lanes.Rays.ORIGIN;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import org.glintfarm.lanes.Packet;

/**
 * A triangle is x y z of its corners a, b and c.
 *
 * <p>The test is that of Woop, Benthin and Wald, "Watertight Ray/Triangle Intersection" (2013): look along the ray,
 * and ask on which side of each edge it lies. Neighbours round a shared corner alike, so no ray slips between them.
 * We project on the ray's own axes rather than permute coordinates, since each lane may hold another ray.
 */
final class Triangles {
    static final int ROWS = 9;

    private static final int PIERCED = Spans.SCRATCH;

    private Triangles() {}

    static void bound(float[] values, float[] box) {
        for (int axis = 0; axis < 3; axis++) {
            box[axis] = Math.min(values[axis], Math.min(values[3 + axis], values[6 + axis]));
            box[Box.HIGH + axis] = Math.max(values[axis], Math.max(values[3 + axis], values[6 + axis]));
        }
    }

    /** Whether any lane's line goes through its triangle; {@link #measure} then says how far along. */
    static boolean pierced(float[] rays, int group, float[] data, int at, int stride, Spans spans) {
        FloatVector origin = fromArray(FLOATS, rays, ORIGIN + group);
        FloatVector aside = fromArray(FLOATS, rays, ASIDE + group);
        FloatVector above = fromArray(FLOATS, rays, ABOVE + group);
        FloatVector a = fromArray(FLOATS, data, at).sub(origin);
        FloatVector b = fromArray(FLOATS, data, at + 3 * stride).sub(origin);
        FloatVector c = fromArray(FLOATS, data, at + 6 * stride).sub(origin);
        FloatVector aAside = a.mul(aside);
        FloatVector bAside = b.mul(aside);
        FloatVector cAside = c.mul(aside);
        FloatVector aAbove = a.mul(above);
        FloatVector bAbove = b.mul(above);
        FloatVector cAbove = c.mul(above);
        for (int axis = 1; axis < 3; axis++) {
            origin = fromArray(FLOATS, rays, ORIGIN + axis * Packet.ROW + group);
            aside = fromArray(FLOATS, rays, ASIDE + axis * Packet.ROW + group);
            above = fromArray(FLOATS, rays, ABOVE + axis * Packet.ROW + group);
            a = fromArray(FLOATS, data, at + axis * stride).sub(origin);
            b = fromArray(FLOATS, data, at + (3 + axis) * stride).sub(origin);
            c = fromArray(FLOATS, data, at + (6 + axis) * stride).sub(origin);
            aAside = a.fma(aside, aAside);
            bAside = b.fma(aside, bAside);
            cAside = c.fma(aside, cAside);
            aAbove = a.fma(above, aAbove);
            bAbove = b.fma(above, bAbove);
            cAbove = c.fma(above, cAbove);
        }

        // No fma here: rounding both products keeps a sign right or zero, and zero counts as inside.
        FloatVector ab = aAside.mul(bAbove).sub(aAbove.mul(bAside));
        FloatVector bc = bAside.mul(cAbove).sub(bAbove.mul(cAside));
        FloatVector ca = cAside.mul(aAbove).sub(cAbove.mul(aAside));

        // 1 where the ray lies on one side of the edges only, else 0.
        FloatVector zero = FloatVector.zero(FLOATS);
        VectorMask<Float> left = ab.lt(zero).or(bc.lt(zero)).or(ca.lt(zero));
        VectorMask<Float> right = zero.lt(ab).or(zero.lt(bc)).or(zero.lt(ca));
        FloatVector sides = zero.blend(1, left).sub(zero.blend(1, right)).abs();
        sides.intoArray(spans.rows, PIERCED);
        return zero.lt(sides).anyTrue();
    }

    /** Finds the distance to each pierced triangle's plane. */
    static boolean measure(float[] rays, int group, float[] data, int at, int stride, Spans spans) {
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

            int row = axis * Packet.ROW + group;
            FloatVector toCorner =
                    fromArray(FLOATS, data, at + axis * stride).sub(fromArray(FLOATS, rays, ORIGIN + row));
            toPlane = normal.fma(toCorner, toPlane);
            approach = normal.fma(fromArray(FLOATS, rays, DIRECTION + row), approach);
        }
        FloatVector distance = toPlane.div(approach).mul(fromArray(FLOATS, spans.rows, PIERCED));
        distance.intoArray(spans.rows, Spans.NEAR);
        distance.intoArray(spans.rows, Spans.FAR);
        return true;
    }

    static void describe(float[] data, int at, int stride, Contact contact) {
        double ax = data[at];
        double ay = data[at + stride];
        double az = data[at + 2 * stride];
        double abX = data[at + 3 * stride] - ax;
        double abY = data[at + 4 * stride] - ay;
        double abZ = data[at + 5 * stride] - az;
        double acX = data[at + 6 * stride] - ax;
        double acY = data[at + 7 * stride] - ay;
        double acZ = data[at + 8 * stride] - az;
        double apX = contact.x - ax;
        double apY = contact.y - ay;
        double apZ = contact.z - az;

        double perArea = 1 / contact.face(abY * acZ - abZ * acY, abZ * acX - abX * acZ, abX * acY - abY * acX);
        contact.height = contact.alongNormal(apX, apY, apZ);
        contact.magnitude = contact.extentAlongNormal(abX, abY, abZ) + contact.extentAlongNormal(acX, acY, acZ);
        contact.second =
                perArea * contact.alongNormal(apY * acZ - apZ * acY, apZ * acX - apX * acZ, apX * acY - apY * acX);
        contact.third =
                perArea * contact.alongNormal(abY * apZ - abZ * apY, abZ * apX - abX * apZ, abX * apY - abY * apX);
    }
}
