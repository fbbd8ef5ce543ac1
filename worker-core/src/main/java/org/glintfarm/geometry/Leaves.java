package org.glintfarm.geometry;

import java.util.Arrays;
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
    private final Spans spans = new Spans(Cones.SCRATCH_ROWS);
    private final float[][] splatPrimitives = new float[Lanes.COUNT][Primitive.MOST_ROWS * Packet.ROW];
    private final long[] raysOfPrimitive = new long[Lanes.COUNT];

    /** For each ray of a swarm, the triangles of its leaf that are still in question, and where it meets them. */
    private final int[] lanesOfRay = new int[Packet.SIZE];

    private final Spans[] spansOfRay = new Spans[Packet.SIZE];

    /** Inside an instance, how much longer each ray's distances are there than in the world; otherwise null. */
    private final float @Nullable [] stretches;

    Leaves(Search search, float @Nullable [] stretches) {
        this.search = search;
        this.stretches = stretches;
        Arrays.setAll(spansOfRay, ray -> new Spans(0));
    }

    /** Brings a ray's limit inside an instance up to date with the search's. */
    void followLimit(float[] rows, int ray, float stretch) {
        rows[Rays.LIMIT + ray] = search.rows[Rays.LIMIT + ray] * stretch * LIMIT_SLACK;
    }

    /** Each ray that has stopped at a leaf, against that whole leaf. */
    void tryEach(Bvh tree, Stops stops, long owner, float[] rows) {
        search.work += Long.bitCount(stops.atLeaves);
        long reached = measureTriangles(tree, stops, rows, pierceTriangles(tree, stops, owner, rows));
        for (long rest = reached; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            reportLanes(spansOfRay[ray], rows, ray, lanesOfRay[ray], Hit.inLeaf(owner, stops.slots[ray]));
        }
    }

    /** Returns the rays whose line goes through a triangle. Those at other primitives are done with here. */
    private long pierceTriangles(Bvh tree, Stops stops, long owner, float[] rows) {
        long pierced = 0;
        for (long rest = stops.atLeaves; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            if (Bvh.kindOf(stops.contents[ray]) != Bvh.TRIANGLE) {
                tryRay(tree, stops.slots[ray], owner, rows, ray);
                continue;
            }
            int count = Bvh.countOf(stops.contents[ray]);
            int at = stops.addresses[ray] + Box.FACES * count;
            int lanes = Triangles.pierced(rows, ray, /* single= */ true, tree.leaves, at, count) & Lanes.first(count);
            lanesOfRay[ray] = lanes;
            pierced |= (long) (-lanes >>> 31) << ray;
        }
        return pierced;
    }

    /** Returns the rays that have a pierced triangle in reach. */
    private long measureTriangles(Bvh tree, Stops stops, float[] rows, long rays) {
        long reached = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            int count = Bvh.countOf(stops.contents[ray]);
            int at = stops.addresses[ray] + Box.FACES * count;
            Spans own = spansOfRay[ray];
            Triangles.measure(rows, ray, /* single= */ true, tree.leaves, at, count, own);
            own.lookAhead();
            int lanes = lanesOfRay[ray] & own.inReach(rows, ray, /* single= */ true);
            lanesOfRay[ray] = lanes;
            reached |= (long) (-lanes >>> 31) << ray;
        }
        return reached;
    }

    private void tryRay(Bvh tree, int slot, long owner, float[] rows, int ray) {
        Primitive kind = Primitive.of(tree.kind(slot));
        int count = tree.count(slot);
        int lanes = Lanes.first(count);
        boolean met;
        if (kind == Primitive.SPHERE) {
            met = trySpheres(tree, slot, count, rows, ray);
        } else {
            Rows.splat(rows, ray, Packet.ROW, /* triples= */ 2, rows, SPLAT);
            met = kind.intersect(rows, SPLAT, tree.leaves, tree.valuesAt(slot), count, spans);
        }
        if (met) {
            spans.lookAhead();
            reportLanes(
                    spans, rows, ray, lanes & spans.inReach(rows, ray, /* single= */ true), Hit.inLeaf(owner, slot));
        }
    }

    /** Apart from its caller, which would otherwise reach the node limit that tracer.options describes. */
    private boolean trySpheres(Bvh tree, int slot, int count, float[] rows, int ray) {
        return Spheres.intersect(rows, ray, /* single= */ true, tree.leaves, tree.valuesAt(slot), count, spans);
    }

    private void reportLanes(Spans found, float[] rows, int ray, int lanes, long firstHit) {
        if (search.stopsAtFirst) {
            search.open &= ~((long) Integer.signum(lanes) << ray);
            return;
        }
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            report(found, rows, ray, lane, firstHit + lane);
        }
    }

    /** The groups that hold {@code rays} against some of a leaf's {@code primitives}. */
    void tryGroups(Bvh tree, int slot, int primitives, long owner, float[] rows, long rays) {
        Primitive kind = Primitive.of(tree.kind(slot));
        search.work += (long) Packet.groupCount(rays) * Integer.bitCount(primitives);
        int values = tree.valuesAt(slot);
        int count = tree.count(slot);
        int kept = 0;
        for (int rest = primitives; rest != 0; rest &= rest - 1) {
            int primitive = Integer.numberOfTrailingZeros(rest);
            Rows.splat(tree.leaves, values + primitive, count, (kind.rows + 2) / 3, splatPrimitives[primitive], 0);
            long candidates =
                    kind == Primitive.TRIANGLE ? pierceTriangle(splatPrimitives[primitive], rows, rays) : rays;
            raysOfPrimitive[primitive] = candidates;
            kept |= (int) ((candidates | -candidates) >>> 63) << primitive;
        }
        for (int rest = kept; rest != 0; rest &= rest - 1) {
            int primitive = Integer.numberOfTrailingZeros(rest);
            tryPrimitive(
                    kind,
                    splatPrimitives[primitive],
                    Hit.inLeaf(owner, slot) + primitive,
                    rows,
                    raysOfPrimitive[primitive] & search.open);
        }
    }

    private void tryPrimitive(Primitive kind, float[] splatPrimitive, long hit, float[] rows, long candidates) {
        for (long rest = candidates; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            int lanes = Packet.lanes(candidates, group);
            if (!kind.intersect(rows, group, splatPrimitive, 0, Packet.ROW, spans)) {
                continue;
            }
            spans.lookAhead();
            if (stretches == null && search.meetAtOnce(spans, group, lanes, hit)) {
                continue;
            }
            lanes &= spans.inReach(rows, group, /* single= */ false);
            if (search.stopsAtFirst) {
                search.open &= ~((long) lanes << group);
                continue;
            }
            for (; lanes != 0; lanes &= lanes - 1) {
                int lane = Integer.numberOfTrailingZeros(lanes);
                report(spans, rows, group + lane, lane, hit);
            }
        }
    }

    private long pierceTriangle(float[] splatPrimitive, float[] rows, long rays) {
        long pierced = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            pierced |=
                    (long) Triangles.pierced(rows, group, /* single= */ false, splatPrimitive, 0, Packet.ROW) << group;
        }
        return pierced & rays;
    }

    private void report(Spans found, float[] rows, int ray, int lane, long hit) {
        float near = found.rows[Spans.NEAR + lane];
        float far = found.rows[Spans.FAR + lane];
        if (stretches == null) {
            search.meet(ray, near, far, hit);
        } else {
            search.meet(ray, near / stretches[ray], far / stretches[ray], hit);
            followLimit(rows, ray, stretches[ray]);
        }
    }
}
