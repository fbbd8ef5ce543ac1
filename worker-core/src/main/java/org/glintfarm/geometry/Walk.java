package org.glintfarm.geometry;

import static java.util.Objects.requireNonNull;

import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.jspecify.annotations.Nullable;

/**
 * Takes a packet down a hierarchy, nearest child first. Rays stay together while that is cheaper, and go on singly
 * where it is not. Since a ray's result is the same either way, the choice is free to depend on the hierarchy.
 */
final class Walk {
    /** This many rays or fewer always go singly. */
    private static final int FEW = 4;

    /** How many tests of a group cost as much as taking one ray through a node or a leaf. */
    private static final int SINGLE_NODE_COST = 3;

    private static final int SINGLE_LEAF_COST = 2;

    private final Search search;
    private final Leaves leaves;
    private final Beam beam = new Beam();
    private final Pending forPacket;
    private final Pending forRay;

    /** The rays that reached the parent of each slot in {@link #forPacket}. */
    private final long[] arrivals;

    /** Null for a walk that is itself inside an instance. */
    private final @Nullable InstanceWalk instances;

    Walk(Search search, Leaves leaves, int depth, @Nullable InstanceWalk instances) {
        this.search = search;
        this.leaves = leaves;
        this.forPacket = new Pending(depth);
        this.forRay = new Pending(depth);
        this.arrivals = new long[depth * Lanes.COUNT + 1];
        this.instances = instances;
    }

    /** {@code owner} is the part of a {@link Hit} that names this hierarchy. */
    void run(Bvh tree, long owner, float[] rows, long rays) {
        leaves.forgetRays();
        boolean enclosed = false;
        forPacket.restart(Bvh.ROOT);
        arrivals[0] = rays;
        while (forPacket.size() > 0) {
            int slot = forPacket.pop();
            long inside = raysMeeting(tree, slot, rows, arrivals[forPacket.size()] & search.open);
            if (inside == 0) {
                continue;
            }
            if (tree.link(slot, Bvh.KIND) == Primitive.INSTANCE.code()) {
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
            for (long rest = inside; rest != 0; rest = Packet.afterFirstRay(rest)) {
                walkSingly(tree, slot, owner, rows, Packet.firstRay(rest));
            }
        }
    }

    private long raysMeeting(Bvh tree, int slot, float[] rows, long rays) {
        long meeting = 0;
        for (int first = 0; first < Packet.SIZE; first += Integer.SIZE) {
            if ((int) (rays >>> first) != 0) {
                search.work += Integer.SIZE / Lanes.COUNT;
                meeting |= Integer.toUnsignedLong(Slabs.raysMeeting(rows, first, tree.boxes, Bvh.boxAt(slot))) << first;
            }
        }
        return meeting & rays;
    }

    /** Visits a node or a leaf as a packet, unless the beam is so wide there that single rays are cheaper. */
    private boolean visitTogether(Bvh tree, int slot, long owner, float[] rows, long rays) {
        int count = tree.link(slot, Bvh.COUNT);
        int address = tree.link(slot, Bvh.ADDRESS);
        boolean inner = tree.link(slot, Bvh.KIND) == Bvh.INNER;
        int touched = Lanes.first(count)
                & beam.touches(
                        inner ? tree.boxes : tree.leaves,
                        inner ? Bvh.boxAt(address) : address,
                        inner ? Lanes.COUNT : count,
                        forPacket.entries);
        search.work += 2;
        int singleCost = Long.bitCount(rays) * (inner ? SINGLE_NODE_COST : SINGLE_LEAF_COST);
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
            for (int rest = touched; rest != 0; rest &= rest - 1) {
                leaves.tryGroups(tree, slot, Integer.numberOfTrailingZeros(rest), owner, rows, rays & search.open);
            }
        }
        return true;
    }

    private void walkSingly(Bvh tree, int start, long owner, float[] rows, int ray) {
        long alone = 1L << ray;
        forRay.restart(start);
        while (forRay.size() > 0 && (search.open & alone) != 0) {
            boolean beyondLimit = forRay.nextDistance() > rows[Rays.LIMIT + ray];
            int slot = forRay.pop();
            if (beyondLimit) {
                continue;
            }
            int kind = tree.link(slot, Bvh.KIND);
            if (kind == Bvh.INNER) {
                int address = tree.link(slot, Bvh.ADDRESS);
                int met = Slabs.boxesMet(rows, ray, tree.boxes, Bvh.boxAt(address), forRay.entries);
                search.work += 3;
                forRay.push(address, met & Lanes.first(tree.link(slot, Bvh.COUNT)));
            } else if (kind == Primitive.INSTANCE.code()) {
                requireNonNull(instances).enter(tree, slot, owner, rows, alone);
            } else {
                leaves.tryRay(tree, slot, owner, rows, ray);
            }
        }
    }
}
