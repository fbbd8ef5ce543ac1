package org.glintfarm.integrator;

import static org.glintfarm.lanes.Packet.ROW;

import java.util.Arrays;
import org.glintfarm.film.Film;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.sampling.Triple;

/** The light that each path of a run has found, kept as the samples that the film takes. */
final class Harvest {
    private final float[][] samples;

    /** For each sample, the pixels that met a shadow catcher. They hold the background, which is shaded at the end. */
    private final long[] caught;

    private final Shade shade = new Shade();
    private final Triple shares = new Triple();
    private final Triple sum = new Triple();

    Harvest(int run) {
        this.samples = new float[run][Film.COVERAGE + ROW];
        this.caught = new long[run];
    }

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

    /** Notes that a camera ray met a shadow catcher. The samples of a pixel share their shade, which steadies it. */
    void shade(int owner, Triple offered, Triple arrived) {
        int pixel = Paths.pixelOf(owner);
        caught[Paths.sampleOf(owner)] |= 1L << pixel;
        sum.load(shade.offered, pixel).add(offered, 1).store(shade.offered, pixel);
        sum.load(shade.arrived, pixel).add(arrived, 1).store(shade.arrived, pixel);
    }

    /** Hands over the run's samples, and starts the next run. */
    void deliver(int count, Film film) {
        for (int sample = 0; sample < count; sample++) {
            darken(samples[sample], caught[sample]);
            caught[sample] = 0;
            film.add(samples[sample]);
            Arrays.fill(samples[sample], 0);
        }
        Arrays.fill(shade.offered, 0);
        Arrays.fill(shade.arrived, 0);
    }

    private void darken(float[] sample, long pixels) {
        for (long rest = pixels; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int pixel = Packet.firstRay(rest);
            sample[Film.COVERAGE + pixel] = 1 - shade.brightness(pixel, shares);
            sum.load(sample, pixel).multiply(shares).store(sample, pixel);
        }
    }
}
