package org.glintfarm.light;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.glintfarm.sampling.Warp;

/** A {@link LightTree}'s emitters in the order of its leaves, so that one search chooses within a branch by power. */
final class Roster {
    /** Below this chance, the number that made the choices has too few bits left to place a point. */
    private static final float WORN = 0x1p-10f;

    private final Emitter[] emitters;

    /** The power of all the emitters before each. */
    private final double[] sums;

    Roster(LightTree[] leaves) {
        this.emitters =
                Arrays.stream(leaves).map(leaf -> requireNonNull(leaf.emitter)).toArray(Emitter[]::new);
        this.sums = new double[leaves.length + 1];
        for (int leaf = 0; leaf < leaves.length; leaf++) {
            sums[leaf + 1] = sums[leaf] + leaves[leaf].glow.power;
        }
    }

    /** Samples one of {@code count} emitters from {@code begin}, and multiplies the incident's chance by its own. */
    boolean sample(int begin, int count, Receiver receiver, float u, float v, Incident incident) {
        int chosen = begin;
        float rest = u;
        if (count > 1) {
            double total = sums[begin + count] - sums[begin];
            double place = sums[begin] + u * total;
            for (int left = count; left > 1; left -= left >> 1) {
                chosen += (left >> 1) & ~(int) (Double.doubleToRawLongBits(place - sums[chosen + (left >> 1)]) >> 63);
            }
            float power = (float) (sums[chosen + 1] - sums[chosen]);
            incident.chance *= power / (float) total;
            rest = Warp.reuse((float) (place - sums[chosen]), 0, power);
        }
        return incident.chance > 0
                && emitters[chosen].sample(receiver, incident.chance < WORN ? receiver.spare : rest, v, incident);
    }
}
