package org.glintfarm.bsdf;

import org.glintfarm.sampling.Triple;

/** The scattering at one {@link Vertex}. One instance serves all the vertices of a thread in turn. */
public abstract class Bsdf {
    /** The colour that {@link #evaluate} or {@link #sample} found last. */
    public final Triple value = new Triple();

    /**
     * Sets {@link #value} to the BSDF times the cosine, for light that comes from {@code direction}, and returns the
     * density with which {@link #sample} gives that direction. Mirror-like lobes count in neither.
     */
    public abstract float evaluate(Triple direction);

    /**
     * Chooses a direction by three numbers in [0, 1), sets {@link #value} to the factor on the light from there, and
     * returns the density: {@link Warp#EXACT} for a mirror-like lobe, 0 if the path ends.
     */
    public abstract float sample(float u, float v, float choice, Triple direction);

    /** Whether {@link #evaluate} can find any light. */
    public abstract boolean spreads();

    /** Whether {@link #evaluate} can find light behind the surface. */
    public boolean spreadsThrough() {
        return false;
    }

    /** Whether all that {@link #sample} lets through goes straight on, so that a shadow ray can go the same way. */
    public boolean isPane() {
        return false;
    }

    /** The share of light that goes on, if this is a pane; otherwise black. */
    public Triple straightThrough() {
        return value.fill(0);
    }

    /** Ends {@link #sample} for a direction that any of the spread lobes might have given. */
    final float weigh(Triple direction) {
        float density = evaluate(direction);
        value.scale(1 / density);
        return density;
    }
}
