package org.glintfarm.report;

/**
 * What a job is expected to take, from a sparse sample of its pixels.
 *
 * @param coreSeconds the time of all its tasks together, on cores like those that took the sample
 * @param outputBytes the size of all its images together
 */
public record Estimate(int frames, double coreSeconds, long outputBytes) {

    public double coreHours() {
        return coreSeconds / 3600;
    }
}
