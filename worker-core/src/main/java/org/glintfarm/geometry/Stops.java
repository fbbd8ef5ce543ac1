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
            readAhead += readNodes(tree.nodes) + readLeaves(tree.leaves);
        }
    }

    private static long oneIfEqual(int one, int other) {
        return ((one ^ other) - 1L) >>> 63;
    }

    private int readNodes(float[] nodes) {
        int sum = 0;
        for (long rest = atNodes; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int at = addresses[Packet.firstRay(rest)] * Bvh.ROWS;
            for (int offset = 0; offset < Bvh.ROWS * Lanes.COUNT; offset += CACHE_LINE) {
                sum += Float.floatToRawIntBits(nodes[at + offset]);
            }
        }
        return sum;
    }

    private int readLeaves(float[] leaves) {
        int sum = 0;
        for (long rest = atLeaves; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            int count = Bvh.countOf(contents[ray]);
            int at = addresses[ray] + Box.FACES * count;
            int step = count * Primitive.of(Bvh.kindOf(contents[ray])).rows / Primitive.MOST_ROWS;
            for (int row = 0; row <= Primitive.MOST_ROWS; row++) {
                sum += Float.floatToRawIntBits(leaves[at + row * step]);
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
