package org.glintfarm.integrator;

import org.glintfarm.film.Film;

/** Finds the light that camera rays bring. A sample depends on its pixel and its number alone. For one thread. */
public interface Integrator {

    /** Adds {@code count} samples of a block's {@code pixels} to the film, in order. */
    void trace(int blockX, int blockY, long pixels, int firstSample, int count, Film film);

    /** The cost so far, in units that are the same in every run and take roughly equal time. */
    long work();

    Tally tally();
}
