package org.glintfarm.geometry;

import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.lanes.Rows;
import org.jspecify.annotations.Nullable;

/** Tries rays on the primitives of a leaf, and tells the search what they meet. */
final class Leaves {
    /** The spare group of a packet's rows, where one ray fills every lane. */
    private static final int SPLAT = Packet.SIZE;

    /** A limit that is carried into an instance is rounded up by this; the search has the last word. */
    private static final float LIMIT_SLACK = 1 + 0x1p-20f;

    private final Search search;
    private final Spans spans = new Spans();
    private final float[] splatPrimitive = new float[Primitive.MOST_ROWS * Packet.ROW];

    /** Inside an instance, how much longer each ray's distances are there than in the world; otherwise null. */
    private final float @Nullable [] stretches;

    private int splatRay;

    Leaves(Search search, float @Nullable [] stretches) {
        this.search = search;
        this.stretches = stretches;
    }

    /** To be called when the rays change. */
    void forgetRays() {
        splatRay = -1;
    }

    /** Brings a ray's limit inside an instance up to date with the search's. */
    void followLimit(float[] rows, int ray, float stretch) {
        rows[Rays.LIMIT + ray] = search.rows[Rays.LIMIT + ray] * stretch * LIMIT_SLACK;
    }

    /** One ray against the whole leaf. */
    void tryRay(Bvh tree, int slot, long owner, float[] rows, int ray) {
        if (splatRay != ray) {
            splatRay = ray;
            Rows.splat(rows, ray, Packet.ROW, Rays.INVERSE / Packet.ROW, rows, SPLAT);
        }
        int count = tree.link(slot, Bvh.COUNT);
        search.work++;
        if (Primitive.of(tree.link(slot, Bvh.KIND))
                .intersect(rows, SPLAT, tree.leaves, tree.valuesAt(slot), count, spans)) {
            int lanes = spans.inReach(rows, SPLAT) & Lanes.first(count);
            if (search.stopsAtFirst) {
                search.open &= ~((long) Integer.signum(lanes) << ray);
                return;
            }
            for (; lanes != 0; lanes &= lanes - 1) {
                int lane = Integer.numberOfTrailingZeros(lanes);
                report(rows, ray, lane, Hit.inLeaf(owner, slot) + lane);
            }
        }
    }

    /** The groups that hold {@code rays} against one primitive of the leaf. */
    void tryGroups(Bvh tree, int slot, int primitive, long owner, float[] rows, long rays) {
        Primitive kind = Primitive.of(tree.link(slot, Bvh.KIND));
        Rows.splat(
                tree.leaves, tree.valuesAt(slot) + primitive, tree.link(slot, Bvh.COUNT), kind.rows, splatPrimitive, 0);
        long hit = Hit.inLeaf(owner, slot) + primitive;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            search.work++;
            if (kind.intersect(rows, group, splatPrimitive, 0, Packet.ROW, spans)) {
                int lanes = spans.inReach(rows, group) & Packet.lanes(rays, group);
                if (search.stopsAtFirst) {
                    search.open &= ~((long) lanes << group);
                    continue;
                }
                for (; lanes != 0; lanes &= lanes - 1) {
                    int lane = Integer.numberOfTrailingZeros(lanes);
                    report(rows, group + lane, lane, hit);
                }
            }
        }
    }

    private void report(float[] rows, int ray, int lane, long hit) {
        float near = spans.rows[Spans.NEAR + lane];
        float far = spans.rows[Spans.FAR + lane];
        if (stretches == null) {
            search.meet(ray, near, far, hit);
        } else {
            search.meet(ray, near / stretches[ray], far / stretches[ray], hit);
            followLimit(rows, ray, stretches[ray]);
        }
    }
}
