package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GE;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Packet.ROW;
import static org.glintfarm.lanes.Rays.DIRECTION;
import static org.glintfarm.lanes.Rays.ORIGIN;
import static org.glintfarm.lanes.Rays.Y;
import static org.glintfarm.lanes.Rays.Z;

import jdk.incubator.vector.FloatVector;

/** A sphere is x y z of its centre, and its radius. */
final class Spheres {
    static final int ROWS = 4;

    private static final int RADIUS = 3;

    private Spheres() {}

    static void bound(float[] values, float[] box) {
        for (int axis = 0; axis < 3; axis++) {
            box[axis] = values[axis] - values[RADIUS];
            box[Box.HIGH + axis] = values[axis] + values[RADIUS];
        }
    }

    /** The rays are the group that starts with {@code ray}, or that {@code single} one in every lane. */
    static boolean intersect(float[] rays, int ray, boolean single, float[] data, int at, int stride, Spans spans) {
        int from = ORIGIN + ray;
        int to = DIRECTION + ray;
        FloatVector directionX = single ? broadcast(FLOATS, rays[to]) : fromArray(FLOATS, rays, to);
        FloatVector directionY = single ? broadcast(FLOATS, rays[to + Y]) : fromArray(FLOATS, rays, to + Y);
        FloatVector directionZ = single ? broadcast(FLOATS, rays[to + Z]) : fromArray(FLOATS, rays, to + Z);
        FloatVector x =
                fromArray(FLOATS, data, at).sub(single ? broadcast(FLOATS, rays[from]) : fromArray(FLOATS, rays, from));
        FloatVector y = fromArray(FLOATS, data, at + stride)
                .sub(single ? broadcast(FLOATS, rays[from + Y]) : fromArray(FLOATS, rays, from + Y));
        FloatVector z = fromArray(FLOATS, data, at + 2 * stride)
                .sub(single ? broadcast(FLOATS, rays[from + Z]) : fromArray(FLOATS, rays, from + Z));
        FloatVector along = x.fma(directionX, y.fma(directionY, z.mul(directionZ)));

        // Measured from the ray's closest approach: the textbook discriminant speckles small, far spheres.
        FloatVector back = along.neg();
        x = back.fma(directionX, x);
        y = back.fma(directionY, y);
        z = back.fma(directionZ, z);
        FloatVector radius = fromArray(FLOATS, data, at + RADIUS * stride);
        FloatVector halfChordSquared = radius.mul(radius).sub(x.fma(x, y.fma(y, z.mul(z))));
        if (!halfChordSquared.compare(GE, 0f).anyTrue()) {
            return false;
        }
        FloatVector halfChord = halfChordSquared.sqrt();
        along.sub(halfChord).intoArray(spans.rows, Spans.NEAR);
        along.add(halfChord).intoArray(spans.rows, Spans.FAR);
        return true;
    }

    static void describe(float[] values, int group, Contact contact) {
        float[] rows = contact.rows;
        for (int axis = 0; axis < 3; axis++) {
            int at = axis * ROW + group;
            fromArray(FLOATS, rows, Contact.POINT + at)
                    .sub(fromArray(FLOATS, values, at))
                    .intoArray(rows, Contact.NORMAL + at);
        }
        contact.face(group);
        FloatVector radius = fromArray(FLOATS, values, RADIUS * ROW + group);
        fromArray(FLOATS, rows, Contact.LENGTH + group).sub(radius).intoArray(rows, Contact.HEIGHT + group);
        radius.add(radius).intoArray(rows, Contact.MAGNITUDE + group);
    }
}
