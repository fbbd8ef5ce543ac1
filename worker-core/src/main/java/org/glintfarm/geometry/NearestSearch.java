package org.glintfarm.geometry;

import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.INTS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;

/** Finds the first thing that each ray meets, shortening its limit as it goes. */
final class NearestSearch extends Search {
    private static final int NOTHING = -1;

    private final World world;

    /** The halves of each ray's {@link Hit}, apart so that vectors can write them. */
    private final int[] highHalves = new int[Packet.SIZE];

    private final int[] lowHalves = new int[Packet.SIZE];

    private Covers covers;
    private boolean mindsBacks;

    /** Whether any surface may let a ray by. */
    private boolean wary;

    private Crossings veils = new Crossings();

    NearestSearch(World world, Covers covers) {
        this.world = world;
        this.covers = covers;
    }

    /** Blended surfaces go to {@code newVeils}, and stop no ray. */
    void begin(Covers newCovers, Crossings newVeils) {
        Arrays.fill(highHalves, NOTHING);
        covers = newCovers;
        veils = newVeils;
        veils.clear();
        mindsBacks = false;
        wary = covers.anyHoles;
    }

    /** Readies some rays to be searched again up to their first {@code limits}, now passing the backs that are hidden. */
    void reopen(long rays, float[] limits) {
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            highHalves[ray] = NOTHING;
            rows[Rays.LIMIT + ray] = limits[ray];
            veils.keepFirst(ray, 0);
        }
        mindsBacks = true;
        wary = true;
    }

    /** Keeps the veils before what each ray met. */
    void sortVeils() {
        for (long rest = veils.rays(); rest != 0; rest = Packet.afterFirstRay(rest)) {
            veils.sort(world, rows, Packet.firstRay(rest));
        }
    }

    /** Stores what each ray met, and returns those that met something. */
    long collect(long[] hits) {
        long missed = 0;
        for (int ray = 0; ray < Packet.SIZE; ray++) {
            hits[ray] = hitOf(ray);
            missed |= (hits[ray] >>> 63) << ray;
        }
        return ~missed;
    }

    private long hitOf(int ray) {
        return (long) highHalves[ray] << 32 | Integer.toUnsignedLong(lowHalves[ray]);
    }

    @Override
    void meet(int ray, float near, float far, long hit) {
        if (!isPartial(hit)) {
            stop(ray, near > 0 ? near : far, hit);
            return;
        }
        if (near > 0) {
            meetPartly(ray, near, hit);
        }
        if (far > 0 && far != near) {
            meetPartly(ray, far, hit);
        }
    }

    private boolean isPartial(long hit) {
        return wary && covers.isPartial(world.ownerOf(hit).material, mindsBacks);
    }

    private void meetPartly(int ray, float distance, long hit) {
        if (distance > rows[Rays.LIMIT + ray]) {
            return;
        }
        int material = world.ownerOf(hit).material;
        float opacity = covers.opacity(rows, ray, distance, hit, material);
        if (opacity >= 1) {
            stop(ray, distance, hit);
        } else if (opacity > 0) {
            veils.add(ray, distance, veils.surface(hit, material, opacity));
        }
    }

    private void stop(int ray, float distance, long hit) {
        float limit = rows[Rays.LIMIT + ray];
        if (distance < limit || (distance == limit && winsTie(ray, hit))) {
            rows[Rays.LIMIT + ray] = distance;
            highHalves[ray] = (int) (hit >>> 32);
            lowHalves[ray] = (int) hit;
        }
    }

    private boolean winsTie(int ray, long hit) {
        return highHalves[ray] == NOTHING || world.rankOf(hit) < world.rankOf(hitOf(ray));
    }

    /** Declines where there is a tie to settle, or a cover to look at. */
    @Override
    boolean meetAtOnce(Spans spans, int group, int lanes, long hit) {
        return !isPartial(hit) && stopAtOnce(spans, group, lanes, hit);
    }

    private boolean stopAtOnce(Spans spans, int group, int lanes, long hit) {
        IntVector unused = LANE_BITS.and(lanes).sub(1).lanewise(ASHR, 31).lanewise(LSHR, 1);
        IntVector first = IntVector.fromArray(INTS, spans.first, 0).or(unused);
        IntVector limit = fromArray(FLOATS, rows, Rays.LIMIT + group).reinterpretAsInts();
        if (first.eq(limit).anyTrue()) {
            return false;
        }
        first.min(limit).reinterpretAsFloats().intoArray(rows, Rays.LIMIT + group);
        VectorMask<Integer> nearer = first.lt(limit);
        IntVector.fromArray(INTS, highHalves, group)
                .blend((int) (hit >>> 32), nearer)
                .intoArray(highHalves, group);
        IntVector.fromArray(INTS, lowHalves, group).blend((int) hit, nearer).intoArray(lowHalves, group);
        return true;
    }
}
