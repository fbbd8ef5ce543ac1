package org.glintfarm.geometry;

import static java.util.Objects.requireNonNull;
import static jdk.incubator.vector.VectorOperators.MIN;
import static org.glintfarm.lanes.Lanes.INTS;

import jdk.incubator.vector.IntVector;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.jspecify.annotations.Nullable;

/**
 * Takes rays down a hierarchy each on its own way, nearest child first, but a step at a time for all of them.
 *
 * <p>One ray's walk is a chain of cache misses, and of branches that can't be predicted. Here each short loop does the
 * same step for many rays without branching on its outcome, so the processor overlaps them.
 */
final class Swarm {
    private static final int LANE = Lanes.MOST - 1;

    private final Search search;
    private final Leaves leaves;
    private final @Nullable InstanceWalk instances;
    private final Stops stops = new Stops();

    // Each ray has a stack of the nodes whose children it has yet to visit. A ray's levels are a packet apart.

    /** For each level, each child's {@link Slabs#rankBoxes rank}. */
    private final int[] ranks;

    private final int[] firstSlots;
    private final int[] childrenLeft;

    /** Each ray's first free level. */
    private final int[] tops = new int[Packet.SIZE];

    /** The rays whose stack is not empty. */
    private long stacked;

    Swarm(Search search, Leaves leaves, int depth, @Nullable InstanceWalk instances) {
        this.search = search;
        this.leaves = leaves;
        this.instances = instances;
        this.ranks = new int[Packet.SIZE * depth * Lanes.COUNT];
        this.firstSlots = new int[Packet.SIZE * depth];
        this.childrenLeft = new int[Packet.SIZE * depth];
    }

    void run(Bvh tree, int start, long owner, float[] rows, long rays) {
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            stops.slots[ray] = start;
            tops[ray] = ray;
        }
        stacked = 0;
        long moving = rays;
        long atInstances = 0;
        while (true) {
            stops.look(tree, moving);
            visitNodes(tree, rows, stops.atNodes);
            if (stops.atLeaves != 0) {
                leaves.tryEach(tree, stops, owner, rows);
            }
            // Rays wait at instances until none can move, so that as many as possible enter each together.
            atInstances |= stops.atInstances;
            if (atInstances != 0 && (stacked & search.open & ~atInstances) == 0) {
                enterInstances(tree, owner, rows, atInstances);
                atInstances = 0;
            }
            stacked &= search.open;
            if ((stacked | atInstances) == 0) {
                return;
            }
            moving = moveOn(rows, stacked & ~atInstances);
        }
    }

    private void visitNodes(Bvh tree, float[] rows, long rays) {
        long pushed = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            int level = tops[ray];
            int firstSlot = stops.addresses[ray];
            int met = Slabs.rankBoxes(rows, ray, tree.nodes, firstSlot * Bvh.ROWS, ranks, level * Lanes.COUNT);
            firstSlots[level] = firstSlot;
            childrenLeft[level] = met;
            int anyMet = -met >>> 31;
            tops[ray] = level + anyMet * Packet.SIZE;
            pushed |= (long) anyMet << ray;
        }
        stacked |= pushed;
        search.work += 2L * Long.bitCount(rays);
    }

    /**
     * Takes the nearest child off each ray's top level, and returns the rays that go there. Where it lies beyond the
     * ray's limit, the whole level is dropped.
     */
    private long moveOn(float[] rows, long rays) {
        long beyond = 0;
        long emptied = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            int level = tops[ray] - Packet.SIZE;
            int rank = IntVector.fromArray(INTS, ranks, level * Lanes.COUNT).reduceLanes(MIN);
            ranks[level * Lanes.COUNT + (rank & LANE)] = Integer.MAX_VALUE;
            stops.slots[ray] = firstSlots[level] + (rank & LANE);
            int tooFar = (Float.floatToRawIntBits(rows[Rays.LIMIT + ray]) - (rank & ~LANE)) >>> 31;
            int left = --childrenLeft[level] & (tooFar - 1);
            int top = level + (-left >>> 31) * Packet.SIZE;
            tops[ray] = top;
            beyond |= (long) tooFar << ray;
            emptied |= (long) ((top - Packet.SIZE) >>> 31) << ray;
        }
        stacked &= ~emptied;
        return rays & ~beyond;
    }

    private void enterInstances(Bvh tree, long owner, float[] rows, long rays) {
        long waiting = rays;
        while (waiting != 0) {
            int slot = stops.slots[Packet.firstRay(waiting)];
            long together = stops.raysAt(slot) & waiting;
            requireNonNull(instances).enter(tree, slot, owner, rows, together);
            waiting &= ~together;
        }
    }
}
