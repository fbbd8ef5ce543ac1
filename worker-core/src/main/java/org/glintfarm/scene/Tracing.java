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

    /** What even the cleanest block takes. */
    public int fewestSamples() {
        boolean mayStop = noise > 0 && sampler instanceof Sampler.Sobol;
        return mayStop ? Math.min(FEWEST_ADAPTIVE_SAMPLES, sampler.samples()) : sampler.samples();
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
