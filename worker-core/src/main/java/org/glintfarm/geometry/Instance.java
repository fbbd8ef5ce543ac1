package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Rays.DIRECTION;
import static org.glintfarm.lanes.Rays.ORIGIN;

import jdk.incubator.vector.FloatVector;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** A shared hierarchy, placed by moving rays into its coordinates. */
final class Instance {
    private static final int OFFSET = 9;

    final Bvh tree;

    /** The three rows of the inverse transform, then where the instance's origin lies. */
    private final float[] inverse = new float[12];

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
                int row = from * Packet.ROW + group;
                FloatVector factor = broadcast(FLOATS, inverse[3 * axis + from]);
                origin = fromArray(FLOATS, outer, ORIGIN + row)
                        .sub(inverse[OFFSET + from])
                        .fma(factor, origin);
                direction = fromArray(FLOATS, outer, DIRECTION + row).fma(factor, direction);
            }
            origin.intoArray(inner, ORIGIN + axis * Packet.ROW + group);
            direction.intoArray(inner, DIRECTION + axis * Packet.ROW + group);
        }
    }

    /** Moves the contact's point into this instance's coordinates. */
    void carry(Contact contact) {
        double x = contact.x - inverse[OFFSET];
        double y = contact.y - inverse[OFFSET + 1];
        double z = contact.z - inverse[OFFSET + 2];
        contact.x = inverse[0] * x + inverse[1] * y + inverse[2] * z;
        contact.y = inverse[3] * x + inverse[4] * y + inverse[5] * z;
        contact.z = inverse[6] * x + inverse[7] * y + inverse[8] * z;
    }

    /** Moves the contact's normal, and the lengths measured along it, out into the world's coordinates. */
    void carryBack(Contact contact) {
        double x = contact.normalX;
        double y = contact.normalY;
        double z = contact.normalZ;
        double scale = 1
                / contact.face(
                        inverse[0] * x + inverse[3] * y + inverse[6] * z,
                        inverse[1] * x + inverse[4] * y + inverse[7] * z,
                        inverse[2] * x + inverse[5] * y + inverse[8] * z);
        contact.height *= scale;
        contact.magnitude =
                scale * (contact.magnitude + Math.abs(contact.x) + Math.abs(contact.y) + Math.abs(contact.z));
    }
}
