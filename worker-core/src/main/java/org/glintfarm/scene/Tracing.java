package org.glintfarm.scene;

import java.io.Serializable;

/**
 * How rays are traced.
 *
 * @param maxBounces 0 leaves camera rays and their direct light
 * @param minContribution a reflected or refracted ray whose weight's largest channel is below this is not traced
 * @param clamp the cap on each channel of a sample before averaging; infinite for none
 */
public record Tracing(Sampler sampler, int maxBounces, double minContribution, boolean shadows, double clamp)
        implements Serializable {}
