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
    /** The row of a sample, after red, green and blue, with the share of the sky that it hides. */
    public static final int COVERAGE = 3 * ROW;

    /** The current block's samples so far, added up. Coverage is added only on a transparent film. */
    final float[] sums = new float[COVERAGE + ROW];

    final boolean transparent;
    final float gain;

    /** What rounding has taken from each sum, as in Kahan's summation; a million samples would drift without. */
    private final float[] losses = new float[COVERAGE];

    private final float[] means = new float[COVERAGE + ROW];
    private final float clamp;

    public Film(Scene scene, boolean transparent) {
        this.transparent = transparent;
        this.gain = (float) scene.picture().gain();
        // Low enough that neither the sum of all samples nor the exposure overflows.
        this.clamp = (float) Math.min(scene.tracing().clamp(), Rays.ENDLESS / Math.max(1, gain));
    }

    /** If not, samples leave out the sky that the camera sees, and so their colours are premultiplied. */
    public boolean showsSky() {
        return !transparent;
    }

    /** Adds one sample, given as four rows, to each pixel of the current block. NaN counts as 0. */
    public void add(float[] light) {
        if (transparent) {
            for (int group = 0; group < Packet.SIZE; group += Lanes.COUNT) {
                addCoverage(light, group);
            }
        }

        for (int at = 0; at < COVERAGE; at += Lanes.COUNT) {
            FloatVector sample = fromArray(FLOATS, light, at);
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

    private void addCoverage(float[] light, int group) {
        FloatVector coverage = fromArray(FLOATS, light, COVERAGE + group);
        coverage.add(fromArray(FLOATS, sums, COVERAGE + group)).intoArray(sums, COVERAGE + group);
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
