package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Rays.DIRECTION;
import static org.glintfarm.lanes.Rays.ORIGIN;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.Vec3;

/** An open cone is its middle, its unit axis, half its length, its radius at the middle, and that radius's slope. */
final class Cones {
    static final int ROWS = 9;

    private static final int AXIS = 3;
    private static final int HALF_LENGTH = 6;
    private static final int RADIUS = 7;
    private static final int SLOPE = 8;

    // Scratch rows. The line is restarted where it passes the middle, which keeps the numbers small.
    static final int SCRATCH_ROWS = 10;

    private static final int START = Spans.SCRATCH;
    private static final int HEIGHT = START + Lanes.COUNT;
    private static final int CLIMB = HEIGHT + Lanes.COUNT;

    /** Three rows: from the axis to the restarted line's origin. */
    private static final int OFF_AXIS = CLIMB + Lanes.COUNT;

    /** Three rows: the direction without its part along the axis. */
    private static final int ACROSS = OFF_AXIS + 3 * Lanes.COUNT;

    private Cones() {}

    static float[] values(Vec3 base, Vec3 apex, double baseRadius, double apexRadius) {
        float[] values = new float[ROWS];
        double length = apex.minus(base).length();
        base.plus(apex).times(0.5).into(values, 0);
        apex.minus(base).unit().into(values, AXIS);
        values[HALF_LENGTH] = (float) (length / 2);
        values[RADIUS] = (float) ((baseRadius + apexRadius) / 2);
        values[SLOPE] = (float) ((apexRadius - baseRadius) / length);
        return values;
    }

    static void bound(float[] values, float[] box) {
        float flare = values[SLOPE] * values[HALF_LENGTH];
        for (int axis = 0; axis < 3; axis++) {
            float toApex = values[AXIS + axis] * values[HALF_LENGTH];
            float rim = (float) StrictMath.hypot(values[AXIS + (axis + 1) % 3], values[AXIS + (axis + 2) % 3]);
            float atApex = rim * (values[RADIUS] + flare);
            float atBase = rim * (values[RADIUS] - flare);
            box[axis] = values[axis] + Math.min(toApex - atApex, -toApex - atBase);
            box[Box.HIGH + axis] = values[axis] + Math.max(toApex + atApex, -toApex + atBase);
        }
    }

    static boolean intersect(float[] rays, int group, float[] data, int at, int stride, Spans spans) {
        restart(rays, group, data, at, stride, spans.rows);
        separate(rays, group, data, at, stride, spans.rows);
        return solve(data, at, stride, spans.rows) && trim(data, at, stride, spans.rows);
    }

    private static void restart(float[] rays, int group, float[] data, int at, int stride, float[] scratch) {
        FloatVector start = FloatVector.zero(FLOATS);
        FloatVector climb = FloatVector.zero(FLOATS);
        FloatVector below = FloatVector.zero(FLOATS);
        for (int axis = 0; axis < 3; axis++) {
            int row = axis * Packet.ROW + group;
            FloatVector direction = fromArray(FLOATS, rays, DIRECTION + row);
            FloatVector toMiddle =
                    fromArray(FLOATS, data, at + axis * stride).sub(fromArray(FLOATS, rays, ORIGIN + row));
            FloatVector spine = fromArray(FLOATS, data, at + (AXIS + axis) * stride);
            start = toMiddle.fma(direction, start);
            climb = spine.fma(direction, climb);
            below = spine.fma(toMiddle, below);
            toMiddle.intoArray(scratch, OFF_AXIS + axis * Lanes.COUNT);
        }
        start.intoArray(scratch, START);
        climb.intoArray(scratch, CLIMB);
        start.mul(climb).sub(below).intoArray(scratch, HEIGHT);
    }

    private static void separate(float[] rays, int group, float[] data, int at, int stride, float[] scratch) {
        for (int axis = 0; axis < 3; axis++) {
            int row = axis * Lanes.COUNT;
            FloatVector direction = fromArray(FLOATS, rays, DIRECTION + axis * Packet.ROW + group);
            FloatVector spine = fromArray(FLOATS, data, at + (AXIS + axis) * stride);
            direction
                    .mul(fromArray(FLOATS, scratch, START))
                    .sub(fromArray(FLOATS, scratch, OFF_AXIS + row))
                    .sub(spine.mul(fromArray(FLOATS, scratch, HEIGHT)))
                    .intoArray(scratch, OFF_AXIS + row);
            direction.sub(spine.mul(fromArray(FLOATS, scratch, CLIMB))).intoArray(scratch, ACROSS + row);
        }
    }

    /** Solves |offAxis + t across| = radius + t growth, with a discriminant that does not cancel on thin cones. */
    private static boolean solve(float[] data, int at, int stride, float[] scratch) {
        FloatVector slope = fromArray(FLOATS, data, at + SLOPE * stride);
        FloatVector radius =
                slope.fma(fromArray(FLOATS, scratch, HEIGHT), fromArray(FLOATS, data, at + RADIUS * stride));
        FloatVector growth = slope.mul(fromArray(FLOATS, scratch, CLIMB));
        FloatVector shrink = growth.neg();
        FloatVector square = growth.mul(shrink);
        FloatVector linear = radius.mul(shrink);
        FloatVector constant = radius.mul(radius).neg();
        FloatVector discriminant = FloatVector.zero(FLOATS);
        for (int axis = 0; axis < 3; axis++) {
            int next = (axis + 1) % 3 * Lanes.COUNT;
            FloatVector offAxis = fromArray(FLOATS, scratch, OFF_AXIS + axis * Lanes.COUNT);
            FloatVector across = fromArray(FLOATS, scratch, ACROSS + axis * Lanes.COUNT);
            square = across.fma(across, square);
            linear = across.fma(offAxis, linear);
            constant = offAxis.fma(offAxis, constant);
            FloatVector inside = radius.fma(across, shrink.mul(offAxis));
            FloatVector outside = offAxis.mul(fromArray(FLOATS, scratch, ACROSS + next))
                    .sub(across.mul(fromArray(FLOATS, scratch, OFF_AXIS + next)));
            discriminant = inside.fma(inside, discriminant).sub(outside.mul(outside));
        }
        FloatVector root = discriminant.sqrt();
        FloatVector stable = root.blend(root.neg(), linear.compare(GT, 0f)).sub(linear);
        stable.div(square).intoArray(scratch, Spans.NEAR);
        constant.div(stable).intoArray(scratch, Spans.FAR);
        return discriminant.compare(GE, 0f).anyTrue();
    }

    /** Drops the solutions that lie beyond the cone's ends, and orders the rest. */
    private static boolean trim(float[] data, int at, int stride, float[] scratch) {
        FloatVector halfLength = fromArray(FLOATS, data, at + HALF_LENGTH * stride);
        FloatVector height = fromArray(FLOATS, scratch, HEIGHT);
        FloatVector climb = fromArray(FLOATS, scratch, CLIMB);
        FloatVector start = fromArray(FLOATS, scratch, START);
        FloatVector one = fromArray(FLOATS, scratch, Spans.NEAR);
        FloatVector other = fromArray(FLOATS, scratch, Spans.FAR);
        FloatVector behind = broadcast(FLOATS, -1);
        one = behind.blend(one.add(start), one.fma(climb, height).abs().compare(LE, halfLength));
        other = behind.blend(other.add(start), other.fma(climb, height).abs().compare(LE, halfLength));
        VectorMask<Float> swapped = other.lt(one);
        one.blend(other, swapped).intoArray(scratch, Spans.NEAR);
        other.blend(one, swapped).intoArray(scratch, Spans.FAR);
        return true;
    }

    static void describe(float[] values, int group, Contact contact) {
        float[] rows = contact.rows;
        leaveAxis(values, group, rows);
        contact.face(group);
        tilt(values, group, rows);
        contact.face(group);
        fromArray(FLOATS, rows, Contact.HEIGHT + group)
                .div(fromArray(FLOATS, rows, Contact.LENGTH + group))
                .intoArray(rows, Contact.HEIGHT + group);
    }

    /** Makes the normal the way from the axis to the point, and the height the cone's radius there. */
    private static void leaveAxis(float[] values, int group, float[] contact) {
        FloatVector along = FloatVector.zero(FLOATS);
        for (int axis = 0; axis < 3; axis++) {
            int at = axis * Packet.ROW + group;
            FloatVector fromMiddle =
                    fromArray(FLOATS, contact, Contact.POINT + at).sub(fromArray(FLOATS, values, at));
            along = fromMiddle.fma(fromArray(FLOATS, values, AXIS * Packet.ROW + at), along);
            fromMiddle.intoArray(contact, Contact.NORMAL + at);
        }
        for (int axis = 0; axis < 3; axis++) {
            int at = axis * Packet.ROW + group;
            along.neg()
                    .fma(
                            fromArray(FLOATS, values, AXIS * Packet.ROW + at),
                            fromArray(FLOATS, contact, Contact.NORMAL + at))
                    .intoArray(contact, Contact.NORMAL + at);
        }
        FloatVector radius = fromArray(FLOATS, values, RADIUS * Packet.ROW + group);
        along.fma(fromArray(FLOATS, values, SLOPE * Packet.ROW + group), radius)
                .intoArray(contact, Contact.HEIGHT + group);
        radius.add(fromArray(FLOATS, values, HALF_LENGTH * Packet.ROW + group))
                .mul(4)
                .intoArray(contact, Contact.MAGNITUDE + group);
    }

    /** Leans the normal by the slope, and makes the height what the point has beyond that radius. */
    private static void tilt(float[] values, int group, float[] contact) {
        FloatVector lean = fromArray(FLOATS, values, SLOPE * Packet.ROW + group).neg();
        for (int axis = 0; axis < 3; axis++) {
            int at = axis * Packet.ROW + group;
            lean.fma(fromArray(FLOATS, values, AXIS * Packet.ROW + at), fromArray(FLOATS, contact, Contact.NORMAL + at))
                    .intoArray(contact, Contact.NORMAL + at);
        }
        fromArray(FLOATS, contact, Contact.LENGTH + group)
                .sub(fromArray(FLOATS, contact, Contact.HEIGHT + group))
                .intoArray(contact, Contact.HEIGHT + group);
    }
}
