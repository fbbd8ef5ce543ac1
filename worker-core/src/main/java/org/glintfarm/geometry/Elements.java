package org.glintfarm.geometry;

import static org.glintfarm.lanes.Lanes.INTS;
import static org.glintfarm.lanes.Packet.ROW;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rows;

/**
 * The primitive that each ray of a packet met, as rows. Neighbours often meet the same, so a group's first ray leads:
 * what it met fills the group, and only the rays that met something else are looked up.
 */
final class Elements {
    /** Each primitive's floats. */
    final float[] values = new float[Primitive.MOST_ROWS * ROW];

    /** The floats that place its {@link Instance}. */
    final float[] placements = new float[Instance.ROWS * ROW];

    final int[] materials = new int[Packet.SIZE];
    final int[] objects = new int[Packet.SIZE];
    final int[] numbers = new int[Packet.SIZE];

    /** For each {@link Primitive#code}, the rays that met that kind. */
    final long[] ofKind = new long[Bvh.INSTANCE];

    long instanced;

    /** The rays whose part has vertex normals. */
    long smooth;

    long coloured;

    /** The rays whose part has texture coordinates of its own. */
    long mapped;

    /** The ray that was looked up for each ray, and so has its entry in {@link #parts}. */
    private final int[] leaders = new int[Packet.SIZE];

    private final Part[] parts = new Part[Packet.SIZE];

    Part partOf(int ray) {
        return parts[leaders[ray]];
    }

    void find(World world, long[] hits, long rays) {
        Arrays.fill(ofKind, 0);
        instanced = 0;
        smooth = 0;
        coloured = 0;
        mapped = 0;
        long others = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int leader = Packet.firstRay(rest);
            long members = rest ^ Packet.afterFirstGroup(rest);
            long strays = differing(hits, members, hits[leader]);
            lookUp(world, hits[leader], leader, members ^ strays);
            spread(leader, Packet.firstGroup(rest));
            others |= strays;
        }
        for (long rest = others; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            lookUp(world, hits[ray], ray, 1L << ray);
        }
    }

    private static long differing(long[] hits, long rays, long hit) {
        long differing = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            differing |= rest & -rest & (-(hits[Packet.firstRay(rest)] ^ hit) >> 63);
        }
        return differing;
    }

    /** Fills one ray's column, and adds all that are {@code alike} to its sets. */
    private void lookUp(World world, long hit, int ray, long alike) {
        Bvh tree = world.treeOf(hit);
        int address = tree.address(Hit.slot(hit));
        int content = tree.content(Hit.slot(hit));
        int count = Bvh.countOf(content);
        int source = Bvh.sourceAt(address, Hit.lane(hit));
        Part part = tree.parts[Float.floatToRawIntBits(tree.leaves[source])];
        Part owner = Hit.isInstanced(hit) ? world.ownerOf(hit) : part;
        copy(tree.leaves, address + Box.FACES * count + Hit.lane(hit), count, part.kind.rows, ray);
        if (owner.instance != null) {
            owner.instance.into(placements, ray);
            instanced |= alike;
        }
        ofKind[Bvh.kindOf(content)] |= alike;
        smooth |= alike & (-part.normals.length >> 31);
        coloured |= alike & (-part.colours.length >> 31);
        mapped |= alike & part.mapped;
        numbers[ray] = Float.floatToRawIntBits(tree.leaves[source + 1]);
        materials[ray] = owner.material;
        objects[ray] = owner.object;
        leaders[ray] = ray;
        parts[ray] = part;
    }

    /** Every kind has the fewest rows or the most, and the JIT unrolls loops of a constant length. */
    private void copy(float[] leaves, int at, int stride, int rows, int ray) {
        for (int row = 0; row < Primitive.FEWEST_ROWS; row++) {
            values[row * ROW + ray] = leaves[at + row * stride];
        }
        if (rows > Primitive.FEWEST_ROWS) {
            for (int row = Primitive.FEWEST_ROWS; row < Primitive.MOST_ROWS; row++) {
                values[row * ROW + ray] = leaves[at + row * stride];
            }
        }
    }

    private void spread(int leader, int group) {
        Rows.splat(values, leader, ROW, Primitive.MOST_ROWS / 3, values, group);
        if ((instanced >>> leader & 1) != 0) {
            Rows.splat(placements, leader, ROW, Instance.ROWS / 3, placements, group);
        }
        IntVector.broadcast(INTS, numbers[leader]).intoArray(numbers, group);
        IntVector.broadcast(INTS, materials[leader]).intoArray(materials, group);
        IntVector.broadcast(INTS, objects[leader]).intoArray(objects, group);
        IntVector.broadcast(INTS, leader).intoArray(leaders, group);
    }
}
