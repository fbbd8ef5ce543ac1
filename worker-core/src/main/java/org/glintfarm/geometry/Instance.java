package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Packet.ROW;
import static org.glintfarm.lanes.Rays.DIRECTION;
import static org.glintfarm.lanes.Rays.ORIGIN;
import static org.glintfarm.lanes.Rays.Y;
import static org.glintfarm.lanes.Rays.Z;

import jdk.incubator.vector.FloatVector;
import org.glintfarm.lanes.Rays;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** A shared hierarchy, placed by moving rays into its coordinates. */
final class Instance {
    static final int ROWS = 12;

    private static final int OFFSET = 9;

    final Bvh tree;

    /** The three rows of the inverse transform, then where the instance's origin lies. */
    private final float[] inverse = new float[ROWS];

    private final Bounds bounds;

    Instance(Bvh tree, Transform transform) {
        Transform rows = transform.forNormals();
        rows.x().into(inverse, 0);
        rows.y().into(inverse, 3);
        rows.z().into(inverse, 6);
        transform.origin().into(inverse, OFFSET);
        this.tree = tree;
        this.bounds = tree.bounds().transformed(transform);
    }

    float[] box() {
        // A ray is rounded on its way in, the more so the farther the instance's origin is.
        double padding = 4 * Rays.PADDING * Vec3.of(inverse, OFFSET).magnitude();
        Vec3 margin = new Vec3(padding, padding, padding);
        float[] box = new float[Box.FACES];
        bounds.min().minus(margin).into(box, 0);
        bounds.max().plus(margin).into(box, Box.HIGH);
        return box;
    }

    /** Writes a group's origins and directions in this instance's coordinates. The directions change length. */
    void carry(float[] outer, int group, float[] inner) {
        for (int axis = 0; axis < 3; axis++) {
            FloatVector origin = FloatVector.zero(FLOATS);
            FloatVector direction = FloatVector.zero(FLOATS);
            for (int from = 0; from < 3; from++) {
                int row = from * ROW + group;
                FloatVector factor = broadcast(FLOATS, inverse[3 * axis + from]);
                origin = fromArray(FLOATS, outer, ORIGIN + row)
                        .sub(inverse[OFFSET + from])
                        .fma(factor, origin);
                direction = fromArray(FLOATS, outer, DIRECTION + row).fma(factor, direction);
            }
            origin.intoArray(inner, ORIGIN + axis * ROW + group);
            direction.intoArray(inner, DIRECTION + axis * ROW + group);
        }
    }

    /** Writes what places this instance in one ray's column of {@link #ROWS} rows. */
    void into(float[] placements, int ray) {
        for (int row = 0; row < ROWS; row++) {
            placements[row * ROW + ray] = inverse[row];
        }
    }

    /** Moves a group's points, each into its own instance's coordinates. */
    static void carryPoints(float[] placements, int group, float[] contact) {
        FloatVector x = FloatVector.zero(FLOATS);
        FloatVector y = FloatVector.zero(FLOATS);
        FloatVector z = FloatVector.zero(FLOATS);
        for (int from = 0; from < 3; from++) {
            int at = from * ROW + group;
            FloatVector outer = fromArray(FLOATS, contact, Contact.POINT + at)
                    .sub(fromArray(FLOATS, placements, OFFSET * ROW + at));
            x = outer.fma(fromArray(FLOATS, placements, at), x);
            y = outer.fma(fromArray(FLOATS, placements, 3 * ROW + at), y);
            z = outer.fma(fromArray(FLOATS, placements, 6 * ROW + at), z);
        }
        x.intoArray(contact, Contact.POINT + group);
        y.intoArray(contact, Contact.POINT + Y + group);
        z.intoArray(contact, Contact.POINT + Z + group);
    }

    /** Moves a group's normals, and the lengths measured along them, out into the world's coordinates. */
    static void carryBack(float[] placements, int group, Contact contact) {
        turnNormals(placements, group, contact.rows);
        contact.face(group);
        scaleLengths(group, contact.rows);
    }

    private static void turnNormals(float[] placements, int group, float[] contact) {
        FloatVector x = fromArray(FLOATS, contact, Contact.NORMAL + group);
        FloatVector y = fromArray(FLOATS, contact, Contact.NORMAL + Y + group);
        FloatVector z = fromArray(FLOATS, contact, Contact.NORMAL + Z + group);
        for (int axis = 0; axis < 3; axis++) {
            int at = axis * ROW + group;
            FloatVector sum = x.mul(fromArray(FLOATS, placements, at));
            sum = y.fma(fromArray(FLOATS, placements, 3 * ROW + at), sum);
            z.fma(fromArray(FLOATS, placements, 6 * ROW + at), sum).intoArray(contact, Contact.NORMAL + at);
        }
    }

    private static void scaleLengths(int group, float[] contact) {
        FloatVector scale = broadcast(FLOATS, 1).div(fromArray(FLOATS, contact, Contact.LENGTH + group));
        FloatVector magnitude = fromArray(FLOATS, contact, Contact.MAGNITUDE + group);
        for (int axis = 0; axis < 3; axis++) {
            magnitude = magnitude.add(fromArray(FLOATS, contact, Contact.POINT + axis * ROW + group)
                    .abs());
        }
        magnitude.mul(scale).intoArray(contact, Contact.MAGNITUDE + group);
        fromArray(FLOATS, contact, Contact.HEIGHT + group).mul(scale).intoArray(contact, Contact.HEIGHT + group);
    }
}
