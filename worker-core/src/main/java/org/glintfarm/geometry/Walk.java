package org.glintfarm.geometry;

import static java.util.Objects.requireNonNull;

import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;
import org.jspecify.annotations.Nullable;

/**
 * Takes a packet down a hierarchy, nearest child first. Rays stay together while that is cheaper, and go on singly, in a
 * {@link Swarm}, where it is not. Since a ray's result is the same either way, the choice is free to depend on the hierarchy.
 */
final class Walk {
    /** This many rays or fewer always go singly. */
    private static final int FEW = 4;

    /** How many tests of a group cost as much as taking one ray through a node or a leaf. */
    private static final float SINGLE_NODE_COST = 3;

    private static final float SINGLE_LEAF_COST = 2;

    /** Rays that fan out soon part, and a swarm does best with all of them at once. */
    private static final float SCATTERED_NODE_COST = 0.4f;

    private final Search search;
    private final Leaves leaves;
    private final Beam beam = new Beam();
    private final Pending forPacket;
    private final Swarm swarm;

    /** The rays that reached the parent of each slot in {@link #forPacket}. */
    private final long[] arrivals;

    /** Null where there are none, as inside an instance. */
    private final @Nullable InstanceWalk instances;

    Walk(Search search, Leaves leaves, int depth, @Nullable InstanceWalk instances) {
        this.search = search;
        this.leaves = leaves;
        this.forPacket = new Pending(depth);
        this.swarm = new Swarm(search, leaves, depth, instances);
        this.arrivals = new long[depth * Lanes.COUNT + 1];
        this.instances = instances;
    }

    /** {@code owner} is the part of a {@link Hit} that names this hierarchy. */
    void run(Bvh tree, long owner, float[] rows, long rays) {
        boolean enclosed = false;
        forPacket.restart(Bvh.ROOT);
        arrivals[0] = rays;
        while (forPacket.size() > 0) {
            int slot = forPacket.pop();
            long inside = raysMeeting(tree, slot, rows, arrivals[forPacket.size()] & search.open);
            if (inside == 0) {
                continue;
            }
            if (tree.kind(slot) == Bvh.INSTANCE) {
                requireNonNull(instances).enter(tree, slot, owner, rows, inside);
                continue;
            }
            if (Long.bitCount(inside) > FEW) {
                if (!enclosed) {
                    beam.enclose(rows, inside);
                    enclosed = true;
                }
                if (visitTogether(tree, slot, owner, rows, inside)) {
                    continue;
                }
            }
            swarm.run(tree, slot, owner, rows, inside);
        }
    }

    private long raysMeeting(Bvh tree, int slot, float[] rows, long rays) {
        long meeting = 0;
        for (int first = 0; first < Packet.SIZE; first += Integer.SIZE) {
            if ((int) (rays >>> first) != 0) {
                search.work += Integer.SIZE / Lanes.COUNT;
                meeting |= Integer.toUnsignedLong(Slabs.raysMeeting(rows, first, tree.nodes, Bvh.boxAt(slot))) << first;
            }
        }
        return meeting & rays;
    }

    /** Visits a node or a leaf as a packet, unless the beam is so wide there that single rays are cheaper. */
    private boolean visitTogether(Bvh tree, int slot, long owner, float[] rows, long rays) {
        int count = tree.count(slot);
        int address = tree.address(slot);
        boolean inner = tree.kind(slot) == Bvh.INNER;
        int touched = Lanes.first(count)
                & beam.touches(
                        inner ? tree.nodes : tree.leaves,
                        inner ? Bvh.boxAt(address) : address,
                        inner ? Lanes.COUNT : count,
                        forPacket.entries);
        search.work += 2;
        float nodeCost = beam.isWide() ? SCATTERED_NODE_COST : SINGLE_NODE_COST;
        float singleCost = Long.bitCount(rays) * (inner ? nodeCost : SINGLE_LEAF_COST);
        if (Integer.bitCount(touched) * Packet.groupCount(rays) > singleCost) {
            return false;
        }
        if (inner) {
            int floor = forPacket.size();
            forPacket.push(address, touched);
            for (int at = floor; at < forPacket.size(); at++) {
                arrivals[at] = rays;
            }
        } else {
            leaves.tryGroups(tree, slot, touched, owner, rows, rays);
        }
        return true;
    }
}
