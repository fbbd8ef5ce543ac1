package org.glintfarm.geometry;

import static org.glintfarm.lanes.Packet.ROW;

import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;

/** What a packet's rays met, as rows. */
public final class Surfaces {
    public static final int POSITION = 0;

    /** The unit normal to shade with, turned to face the ray. */
    public static final int NORMAL = 3 * ROW;

    /** A step from the position, straight off the front, that clears its rounding errors. So does its opposite. */
    public static final int CLEARANCE = 6 * ROW;

    /** A vertex's or particle's colour; white if there is none. */
    public static final int TINT = 9 * ROW;

    /** The clearance as a share of the numbers involved: some eight times a float's precision. */
    private static final double CLEARANCE_SHARE = 0x1p-20;

    public final float[] rows = new float[12 * ROW];

    /** Each ray's place in {@link Scene#materials}. */
    public final int[] materials = new int[Packet.SIZE];

    /** The {@link SceneObject#id} that each ray met. */
    public final int[] objects = new int[Packet.SIZE];

    /** The number of each ray's triangle or sphere in its shape. */
    public final int[] elements = new int[Packet.SIZE];

    private final Elements met = new Elements();
    private final Contact contact = new Contact();
    private long entering;

    /** The rays that met a front. */
    public long entering() {
        return entering;
    }

    void describe(World world, float[] rays, long[] hits, long found) {
        entering = 0;
        met.find(world, hits, found);
        for (long rest = found; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            describe(world, rays, ray, hits[ray]);
        }
    }

    private void describe(World world, float[] rays, int ray, long hit) {
        Bvh tree = world.treeOf(hit);
        int slot = Hit.slot(hit);
        int lane = Hit.lane(hit);
        Part part = met.parts[ray];
        Part owner = Hit.isInstanced(hit) ? world.ownerOf(hit) : part;
        Instance instance = owner.instance;
        materials[ray] = owner.material;
        objects[ray] = owner.object;

        double distance = rays[Rays.LIMIT + ray];
        double directionX = rays[Rays.DIRECTION + ray];
        double directionY = rays[Rays.DIRECTION + Rays.Y + ray];
        double directionZ = rays[Rays.DIRECTION + Rays.Z + ray];
        double x = rays[Rays.ORIGIN + ray] + distance * directionX;
        double y = rays[Rays.ORIGIN + Rays.Y + ray] + distance * directionY;
        double z = rays[Rays.ORIGIN + Rays.Z + ray] + distance * directionZ;
        contact.x = x;
        contact.y = y;
        contact.z = z;
        if (instance != null) {
            instance.carry(contact);
        }
        part.kind.describe(tree.leaves, tree.valuesAt(slot) + lane, tree.count(slot), contact);
        if (instance != null) {
            instance.carryBack(contact);
        }

        // Back onto the surface first: then the clearance need not grow with the way that the ray has come.
        double height = contact.height;
        store(POSITION + ray, x - height * contact.normalX, y - height * contact.normalY, z - height * contact.normalZ);
        storeNormal(
                CLEARANCE + ray,
                CLEARANCE_SHARE * (contact.magnitude + 0.5 * (Math.abs(x) + Math.abs(y) + Math.abs(z))));
        entering |= isNegative(contact.alongNormal(directionX, directionY, directionZ)) << ray;

        int element = met.numbers[ray];
        elements[ray] = element;
        if (part.normals.length > 0 && smooth(part, element, ray) && instance != null) {
            instance.carryBack(contact);
        }
        storeNormal(NORMAL + ray, 2.0 * isNegative(contact.alongNormal(directionX, directionY, directionZ)) - 1);
        if (part.colours.length == 0) {
            store(TINT + ray, 1, 1, 1);
        } else if (part.kind == Primitive.TRIANGLE) {
            interpolate(part.colours, part.corners, element, TINT + ray);
        } else {
            store(TINT + ray, part.colours[3 * element], part.colours[3 * element + 1], part.colours[3 * element + 2]);
        }
    }

    /** 1 or 0, without a branch. */
    private static long isNegative(double value) {
        return Double.doubleToRawLongBits(value + 0.0) >>> 63;
    }

    /** Gives the contact the blend of a triangle's vertex normals, unless that is zero. */
    private boolean smooth(Part mesh, int triangle, int ray) {
        int at = NORMAL + ray;
        interpolate(mesh.normals, mesh.corners, triangle, at);
        boolean usable = Math.abs(rows[at]) + Math.abs(rows[at + ROW]) + Math.abs(rows[at + 2 * ROW]) > 0;
        if (usable) {
            contact.face(rows[at], rows[at + ROW], rows[at + 2 * ROW]);
        }
        return usable;
    }

    private void interpolate(float[] values, int[] corners, int triangle, int at) {
        int a = 3 * corners[3 * triangle];
        int b = 3 * corners[3 * triangle + 1];
        int c = 3 * corners[3 * triangle + 2];
        float second = (float) contact.second;
        float third = (float) contact.third;
        float first = 1 - second - third;
        for (int axis = 0; axis < 3; axis++) {
            rows[at + axis * ROW] = first * values[a + axis] + second * values[b + axis] + third * values[c + axis];
        }
    }

    private void storeNormal(int at, double length) {
        store(at, length * contact.normalX, length * contact.normalY, length * contact.normalZ);
    }

    private void store(int at, double x, double y, double z) {
        rows[at] = (float) x;
        rows[at + ROW] = (float) y;
        rows[at + 2 * ROW] = (float) z;
    }
}
