package org.glintfarm.film;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GT;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Packet.ROW;

import jdk.incubator.vector.FloatVector;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.scene.Scene;

/** Averages the samples of one block at a time. */
public final class Film {
    /** The row of a sample, after red, green and blue, that is 1 where the camera ray met something and else 0. */
    public static final int COVERAGE = 3 * ROW;

    /** The current block's samples so far, added up. Coverage is added only on a transparent film. */
    final float[] sums = new float[COVERAGE + ROW];

    final boolean transparent;
    final float gain;

    /** What rounding has taken from each sum, as in Kahan's summation; a million samples would drift without. */
    private final float[] losses = new float[COVERAGE];

    private final float[] means = new float[COVERAGE + ROW];
    private final float clamp;

    /** A transparent film counts the sky as black where the camera sees it, so its colours are premultiplied. */
    public Film(Scene scene, boolean transparent) {
        this.transparent = transparent;
        this.gain = (float) scene.picture().gain();
        // Low enough that neither the sum of all samples nor the exposure overflows.
        this.clamp = (float) Math.min(scene.tracing().clamp(), Rays.ENDLESS / Math.max(1, gain));
    }

    /** Adds one sample, given as four rows, to each pixel of the current block. NaN counts as 0. */
    public void add(float[] light) {
        if (transparent) {
            for (int group = 0; group < Packet.SIZE; group += Lanes.COUNT) {
                cutOut(light, group);
            }
        }
        float[] colours = transparent ? means : light;
        for (int at = 0; at < COVERAGE; at += Lanes.COUNT) {
            FloatVector sample = fromArray(FLOATS, colours, at);
            FloatVector term = broadcast(FLOATS, 0)
                    .blend(sample, sample.compare(GT, 0))
                    .blend(clamp, sample.compare(GT, clamp))
                    .add(fromArray(FLOATS, losses, at));
            FloatVector before = fromArray(FLOATS, sums, at);
            FloatVector after = before.add(term);
            after.intoArray(sums, at);
            term.sub(after.sub(before)).intoArray(losses, at);
        }
    }

    /** Borrows the rows of the means, which are idle until the block is developed. */
    private void cutOut(float[] light, int group) {
        FloatVector coverage = fromArray(FLOATS, light, COVERAGE + group);
        coverage.add(fromArray(FLOATS, sums, COVERAGE + group)).intoArray(sums, COVERAGE + group);
        for (int at = group; at < COVERAGE; at += ROW) {
            fromArray(FLOATS, light, at).mul(coverage).intoArray(means, at);
        }
    }

    /** Starts the next block, and gives the exposed means of this one as rows, which last until the next sample. */
    public float[] develop(int samples) {
        float weight = gain / samples;
        for (int at = 0; at < COVERAGE; at += Lanes.COUNT) {
            fromArray(FLOATS, sums, at).mul(weight).intoArray(means, at);
            broadcast(FLOATS, 0).intoArray(sums, at);
            broadcast(FLOATS, 0).intoArray(losses, at);
        }
        if (transparent) {
            for (int at = COVERAGE; at < COVERAGE + Packet.SIZE; at++) {
                means[at] = sums[at] / samples;
                sums[at] = 0;
            }
        }
        return means;
    }
}
