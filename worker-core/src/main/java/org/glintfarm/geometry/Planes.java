package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Rays.DIRECTION;
import static org.glintfarm.lanes.Rays.ORIGIN;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.Vec3;

/** A plane is x y z of its unit normal, and how far along that it lies from the origin. */
final class Planes {
    static final int ROWS = 4;

    private static final int DISTANCE = 3;

    /** A thousand times the largest coordinate of a scene, and still small enough to multiply. */
    private static final float HORIZON = 0x1p50f;

    private Planes() {}

    static float[] values(Vec3 point, Vec3 normal) {
        float[] values = new float[ROWS];
        normal.unit().into(values, 0);
        values[DISTANCE] = (float) point.dot(normal.unit());
        return values;
    }

    static void bound(float[] box) {
        Arrays.fill(box, 0, Box.HIGH, -HORIZON);
        Arrays.fill(box, Box.HIGH, Box.FACES, HORIZON);
    }

    static boolean intersect(float[] rays, int group, float[] data, int at, int stride, Spans spans) {
        FloatVector along = FloatVector.zero(FLOATS);
        FloatVector approach = FloatVector.zero(FLOATS);
        for (int axis = 0; axis < 3; axis++) {
            FloatVector normal = fromArray(FLOATS, data, at + axis * stride);
            along = normal.fma(fromArray(FLOATS, rays, ORIGIN + axis * Packet.ROW + group), along);
            approach = normal.fma(fromArray(FLOATS, rays, DIRECTION + axis * Packet.ROW + group), approach);
        }
        FloatVector distance =
                fromArray(FLOATS, data, at + DISTANCE * stride).sub(along).div(approach);
        distance.intoArray(spans.rows, Spans.NEAR);
        distance.intoArray(spans.rows, Spans.FAR);
        return true;
    }

    static void describe(float[] values, int group, float[] contact) {
        FloatVector along = FloatVector.zero(FLOATS);
        for (int axis = 0; axis < 3; axis++) {
            int at = axis * Packet.ROW + group;
            FloatVector normal = fromArray(FLOATS, values, at);
            along = normal.fma(fromArray(FLOATS, contact, Contact.POINT + at), along);
            normal.intoArray(contact, Contact.NORMAL + at);
        }
        along.sub(fromArray(FLOATS, values, DISTANCE * Packet.ROW + group)).intoArray(contact, Contact.HEIGHT + group);
        FloatVector.zero(FLOATS).intoArray(contact, Contact.MAGNITUDE + group);
    }
}
