package org.glintfarm.integrator;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.glintfarm.lanes.Lanes.FLOATS;

import org.glintfarm.geometry.Crossings;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;

/** One branch of a block's ray tree: at most one ray for each pixel, and how much each counts there. */
final class Branch {
    /** So small a share is lost in the rounding of the rest. */
    private static final float COVERED = 0x1p-24f;

    final Rays rays = new Rays();

    /** Three rows. */
    final float[] weights = new float[3 * Packet.ROW];

    final Crossings veils = new Crossings();

    /** The weights as they came, while the veils and what lies behind them take their shares in turn. */
    private final float[] whole = new float[3 * Packet.ROW];

    /** The share of each ray that no veil has taken yet. */
    private final float[] left = new float[Packet.SIZE];

    /** Weighs the rays for what lies behind all their veils. */
    void weighBehindVeils() {
        System.arraycopy(weights, 0, whole, 0, whole.length);
        for (long rest = veils.rays(); rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            weigh(ray, veils.clearness(ray));
            left[ray] = 1;
        }
    }

    /** Weighs those of {@code veiled} that have the next layer and are not yet as good as covered, and returns them. */
    long weighVeil(int layer, long veiled) {
        long weighed = 0;
        for (long rest = veils.reaching(layer, veiled); rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            weighed |= left[ray] > COVERED ? 1L << ray : 0;
            weigh(ray, left[ray] * veils.opacity(ray, layer));
            left[ray] *= 1 - veils.opacity(ray, layer);
        }
        return weighed;
    }

    void restoreWeights() {
        System.arraycopy(whole, 0, weights, 0, whole.length);
    }

    private void weigh(int ray, float share) {
        for (int at = ray; at < weights.length; at += Packet.ROW) {
            weights[at] = whole[at] * share;
        }
    }

    /** How far each ray's forebears have come from the camera. */
    final float[] travelled = new float[Packet.SIZE];

    /** Makes this the branch that starts where another ends. */
    void succeed(Branch parent) {
        for (int group = 0; group < Packet.SIZE; group += Lanes.COUNT) {
            fromArray(FLOATS, parent.rays.rows, Rays.LIMIT + group)
                    .add(fromArray(FLOATS, parent.travelled, group))
                    .intoArray(travelled, group);
        }
    }
}
