package org.glintfarm.geometry;

import static jdk.incubator.vector.VectorOperators.OR;
import static org.glintfarm.lanes.Lanes.INTS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Lanes.NO_BITS;

import jdk.incubator.vector.IntVector;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;

/** Where each ray of a {@link Swarm} has got to. */
final class Stops {
    /** How many floats are read ahead: a node, or about a leaf's triangles. */
    static final int AHEAD = Bvh.ROWS * Lanes.COUNT;

    /** A hierarchy with fewer floats than this stays in the processor's caches. */
    private static final int CACHED = 1 << 17;

    private static final int CACHE_LINE = 64 / Float.BYTES;

    final int[] slots = new int[Packet.SIZE];

    // What look() found at each ray's slot.
    final int[] addresses = new int[Packet.SIZE];
    final int[] contents = new int[Packet.SIZE];
    long atNodes;
    long atLeaves;
    long atInstances;

    /** Java has no prefetch, so we read ahead for real, and keep a sum lest the JIT drop the reads. */
    int readAhead;

    void look(Bvh tree, long rays) {
        long nodes = 0;
        long instances = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            int content = tree.content(slots[ray]);
            addresses[ray] = tree.address(slots[ray]);
            contents[ray] = content;
            nodes |= oneIfEqual(Bvh.kindOf(content), Bvh.INNER) << ray;
            instances |= oneIfEqual(Bvh.kindOf(content), Bvh.INSTANCE) << ray;
        }
        atNodes = nodes;
        atInstances = instances;
        atLeaves = rays & ~nodes & ~instances;
        if (tree.leaves.length > CACHED && Packet.afterFirstRay(rays) != 0) {
            readAhead += read(tree.leaves, atLeaves, 1, Box.FACES) + read(tree.nodes, atNodes, Bvh.ROWS, 0);
        }
    }

    private static long oneIfEqual(int one, int other) {
        return ((one ^ other) - 1L) >>> 63;
    }

    /** The fewer instructions this takes, the more of its reads are under way at once. */
    private int read(float[] data, long rays, int perAddress, int perCount) {
        int sum = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            int at = addresses[ray] * perAddress + Bvh.countOf(contents[ray]) * perCount;
            sum += Float.floatToRawIntBits(data[at + AHEAD - 1]);
            for (int offset = 0; offset < AHEAD; offset += CACHE_LINE) {
                sum += Float.floatToRawIntBits(data[at + offset]);
            }
        }
        return sum;
    }

    long raysAt(int slot) {
        long rays = 0;
        for (int group = 0; group < Packet.SIZE; group += Lanes.COUNT) {
            IntVector same = NO_BITS.blend(
                    LANE_BITS, IntVector.fromArray(INTS, slots, group).eq(slot));
            rays |= (long) same.reduceLanes(OR) << group;
        }
        return rays;
    }
}
