package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Packet.ROW;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.lanes.Rows;

/** What a packet's rays met, as rows. The columns of rays that met nothing hold anything, even NaN. */
public final class Surfaces {
    public static final int POSITION = 0;

    /** The unit normal to shade with, turned to face the ray. */
    public static final int NORMAL = 3 * ROW;

    /** A step from the position, straight off the front, that clears its rounding errors. So does its opposite. */
    public static final int CLEARANCE = 6 * ROW;

    /** A vertex's or particle's colour; white if there is none. */
    public static final int TINT = 9 * ROW;

    /** The clearance as a share of the numbers involved: some eight times a float's precision. */
    private static final float CLEARANCE_SHARE = 0x1p-20f;

    private static final int MINUS_ONE = Float.floatToRawIntBits(-1);

    final Elements met = new Elements();
    private final Contact contact = new Contact();
    final Vertices vertices = new Vertices(met, contact.weights);

    public final float[] rows = new float[12 * ROW];

    /** Each ray's place in {@link Scene#materials}. */
    public final int[] materials = met.materials;

    /** The {@link SceneObject#id} that each ray met. */
    public final int[] objects = met.objects;

    /** The number of each ray's triangle or sphere in its shape. */
    public final int[] elements = met.numbers;

    /** Two rows: where a ray met a triangle, the weights of its second and third corners. */
    public final float[] weights = contact.weights;

    private final float[] approaches = new float[Lanes.COUNT];
    private long entering;

    /** The rays that met a front. */
    public long entering() {
        return entering;
    }

    void describe(World world, float[] rays, long[] hits, long found) {
        met.find(world, hits, found);
        vertices.found = 0;
        for (long rest = found; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            reach(rays, Packet.firstGroup(rest));
        }
        askPrimitives(found);
        long fronts = 0;
        for (long rest = found; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            settle(group);
            fronts |= (long) turnToRays(rays, group) << group;
        }
        entering = fronts & found;
        if (met.smooth != 0) {
            smooth(rays, found);
        }
        if (met.coloured != 0) {
            vertices.blendColours(met.coloured, rows, TINT);
        }
    }

    private void reach(float[] rays, int group) {
        FloatVector distance = fromArray(FLOATS, rays, Rays.LIMIT + group);
        for (int axis = 0; axis < 3; axis++) {
            int at = axis * ROW + group;
            FloatVector point = distance.fma(
                    fromArray(FLOATS, rays, Rays.DIRECTION + at), fromArray(FLOATS, rays, Rays.ORIGIN + at));
            point.intoArray(rows, POSITION + at);
            point.intoArray(contact.rows, Contact.POINT + at);
            broadcast(FLOATS, 1).intoArray(rows, TINT + at);
        }
    }

    private void askPrimitives(long found) {
        if (met.instanced != 0) {
            carryIn(met.instanced, found);
        }
        long done = 0;
        for (int code = 0; code < met.ofKind.length; code++) {
            long rays = met.ofKind[code];
            if (rays != 0) {
                ask(Primitive.of(code), rays, done);
                done |= rays;
            }
        }
        if (met.instanced != 0) {
            carryBack(met.instanced, found);
        }
    }

    private void ask(Primitive kind, long rays, long done) {
        contact.setAside(done, rays);
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            kind.describe(met.values, Packet.firstGroup(rest), contact);
        }
        contact.putBack();
    }

    private void carryIn(long rays, long found) {
        contact.setAside(found & ~rays, rays);
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            Instance.carryPoints(met.placements, Packet.firstGroup(rest), contact.rows);
        }
        contact.putBack();
    }

    private void carryBack(long rays, long found) {
        contact.setAside(found & ~rays, rays);
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            Instance.carryBack(met.placements, Packet.firstGroup(rest), contact);
        }
        contact.putBack();
    }

    /** Back onto the surface first: then the clearance need not grow with the way that the ray has come. */
    private void settle(int group) {
        FloatVector depth =
                fromArray(FLOATS, contact.rows, Contact.HEIGHT + group).neg();
        FloatVector clearance = fromArray(FLOATS, rows, POSITION + group)
                .abs()
                .add(fromArray(FLOATS, rows, POSITION + Rays.Y + group).abs())
                .add(fromArray(FLOATS, rows, POSITION + Rays.Z + group).abs())
                .mul(0.5f)
                .add(fromArray(FLOATS, contact.rows, Contact.MAGNITUDE + group))
                .mul(CLEARANCE_SHARE);
        for (int axis = 0; axis < 3; axis++) {
            int at = axis * ROW + group;
            FloatVector normal = fromArray(FLOATS, contact.rows, Contact.NORMAL + at);
            normal.fma(depth, fromArray(FLOATS, rows, POSITION + at)).intoArray(rows, POSITION + at);
            normal.mul(clearance).intoArray(rows, CLEARANCE + at);
        }
    }

    /** Stores the contact's normals so that they face the rays, and returns the lanes where they already did. */
    private int turnToRays(float[] rays, int group) {
        Rows.dot(contact.rows, Contact.NORMAL + group, rays, Rays.DIRECTION + group, approaches, 0);
        // Adding zero turns -0 into 0, so that the bits have the number's sign.
        IntVector facing =
                fromArray(FLOATS, approaches, 0).add(0).reinterpretAsInts().lanewise(ASHR, 31);
        FloatVector sign = facing.lanewise(LSHL, 31).lanewise(XOR, MINUS_ONE).reinterpretAsFloats();
        for (int axis = 0; axis < 3; axis++) {
            int at = axis * ROW + group;
            fromArray(FLOATS, contact.rows, Contact.NORMAL + at).mul(sign).intoArray(rows, NORMAL + at);
        }
        return facing.and(LANE_BITS).reduceLanes(OR);
    }

    /** Shades with the blend of a triangle's vertex normals, unless that is zero. */
    private void smooth(float[] rays, long found) {
        long blended = vertices.blendNormals(met.smooth, contact.rows, Contact.NORMAL);
        contact.setAside(found & ~blended, blended);
        for (long rest = blended; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            contact.face(Packet.firstGroup(rest));
        }
        contact.putBack();
        if ((blended & met.instanced) != 0) {
            carryBack(blended & met.instanced, found);
        }
        for (long rest = blended; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            turnToRays(rays, Packet.firstGroup(rest));
        }
    }
}
