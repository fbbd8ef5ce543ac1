package org.glintfarm.scene;

import java.io.Serializable;

/**
 * How rays are traced.
 *
 * @param maxBounces 0 leaves camera rays and their direct light
 * @param minContribution a Whitted ray whose weight's largest channel is below this is not traced
 * @param clamp the cap on each channel of a sample before averaging; infinite for none
 * @param noise a block of pixels that is this clean takes no more samples; 0 to take them all
 */
public record Tracing(
        Method method,
        Sampler sampler,
        Filter filter,
        int maxBounces,
        double minContribution,
        boolean shadows,
        double clamp,
        double noise)
        implements Serializable {

    /** Which integrator follows the rays. */
    public enum Method {
        WHITTED,
        /** Whitted, with lamps that stand in for glowing objects and the sky. */
        PREVIEW,
        PATH
    }
}
