package org.glintfarm.integrator;

import static org.glintfarm.lanes.Packet.ROW;

import java.util.Arrays;
import org.glintfarm.film.Film;
import org.glintfarm.lanes.Rays;
import org.glintfarm.sampling.Triple;

/** The light that each path of a run has found, kept as the samples that the film takes. */
final class Harvest {
    private final float[][] samples = new float[Paths.RUN][Film.COVERAGE + ROW];

    void add(int owner, Triple light) {
        float[] sample = samples[Paths.sampleOf(owner)];
        int pixel = Paths.pixelOf(owner);
        sample[pixel] += light.x;
        sample[pixel + Rays.Y] += light.y;
        sample[pixel + Rays.Z] += light.z;
    }

    /** Notes that a path's camera ray met something. */
    void cover(int owner) {
        samples[Paths.sampleOf(owner)][Film.COVERAGE + Paths.pixelOf(owner)] = 1;
    }

    /** Hands over the run's samples, and starts the next run. */
    void deliver(int count, Film film) {
        for (int sample = 0; sample < count; sample++) {
            film.add(samples[sample]);
            Arrays.fill(samples[sample], 0);
        }
    }
}
