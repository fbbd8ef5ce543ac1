package org.glintfarm.geometry;

import static java.util.Objects.requireNonNull;

import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.lanes.Rows;

/** Carries rays into an instance's coordinates, and walks its hierarchy there. */
final class InstanceWalk {
    private final Search search;
    private final Rays inner = new Rays();
    private final float[] stretches = new float[Packet.SIZE];
    private final Leaves leaves;
    private final Walk walk;

    InstanceWalk(Search search, int depth) {
        this.search = search;
        this.leaves = new Leaves(search, stretches);
        this.walk = new Walk(search, leaves, depth, null);
    }

    void enter(Bvh tree, int slot, long owner, float[] rows, long rays) {
        int part = tree.partNumber(slot, 0);
        Instance instance = requireNonNull(tree.parts[part].instance);
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            instance.carry(rows, group, inner.rows);
            Rows.normalise(inner.rows, Rays.DIRECTION + group, stretches, group);
            search.work += 6;
        }
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            leaves.followLimit(inner.rows, ray, stretches[ray]);
        }
        inner.prepare(rays);
        walk.run(instance.tree, Hit.inInstance(owner, part), inner.rows, rays);
    }
}
