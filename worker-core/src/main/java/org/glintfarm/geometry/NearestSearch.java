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

    NearestSearch(World world) {
        this.world = world;
    }

    void forget() {
        Arrays.fill(highHalves, NOTHING);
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
        float distance = near > 0 ? near : far;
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

    /** Declines where there is a tie to settle. */
    @Override
    boolean meetAtOnce(Spans spans, int group, int lanes, long hit) {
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
