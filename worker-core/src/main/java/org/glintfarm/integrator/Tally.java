package org.glintfarm.integrator;

/** Counts the rays that one thread has traced. */
public final class Tally {
    public long camera;
    public long cameraHits;
    public long shadow;
    public long reflection;
    public long refraction;
}
