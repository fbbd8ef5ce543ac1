package org.glintfarm.scene;

import java.io.Serializable;
import java.util.List;

/**
 * How rays are traced.
 *
 * @param maxBounces 0 leaves camera rays and their direct light
 * @param minContribution a Whitted ray whose weight's largest channel is below this is not traced
 * @param clamp the cap on each channel of a sample before averaging; infinite for none
 * @param noise a block of pixels that is this clean takes no more samples; 0 to take them all
 * @param passes for a format that can hold them
 */
public record Tracing(
        Method method,
        Sampler sampler,
        Filter filter,
        int maxBounces,
        double minContribution,
        boolean shadows,
        double clamp,
        double noise,
        List<Pass> passes)
        implements Serializable {
    private static final int FEWEST_ADAPTIVE_SAMPLES = 32;
    private static final int ADAPTIVE_PROBE_SAMPLES = 4;

    public Tracing {
        passes = List.copyOf(passes);
    }

    /** Without passes. */
    public Tracing(
            Method method,
            Sampler sampler,
            Filter filter,
            int maxBounces,
            double minContribution,
            boolean shadows,
            double clamp,
            double noise) {
        this(method, sampler, filter, maxBounces, minContribution, shadows, clamp, noise, List.of());
    }

    public boolean isAdaptive() {
        return fewestSamples() < sampler.samples();
    }

    /**
     * What even the cleanest block takes. A block may look clean because none of its samples has yet found some rare
     * light, so it goes on until one white sample would change its noise by less than {@link #noise}.
     */
    public int fewestSamples() {
        if (noise == 0 || !(sampler instanceof Sampler.Sobol)) {
            return sampler.samples();
        }
        int fewest = FEWEST_ADAPTIVE_SAMPLES;
        while (fewest < sampler.samples() && fewest * noise * Region.BLOCK < 1) {
            fewest *= 2;
        }
        return Math.min(fewest, sampler.samples());
    }

    /** How many samples of a block tell its cost. */
    public int probeSamples() {
        return isAdaptive() ? ADAPTIVE_PROBE_SAMPLES : 1;
    }

    /** Which integrator follows the rays. */
    public enum Method {
        WHITTED,
        /** Whitted, with lamps that stand in for glowing objects and the sky. */
        PREVIEW,
        PATH
    }
}
