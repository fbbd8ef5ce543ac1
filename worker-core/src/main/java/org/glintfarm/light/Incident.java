package org.glintfarm.light;

import org.glintfarm.sampling.Triple;

/** Light that would arrive from one sampled direction if nothing were in the way. */
public final class Incident {
    public final Triple direction = new Triple();

    /** Radiance or, from a light without size, irradiance. */
    public final Triple light = new Triple();

    /** How far the source is. */
    public float distance;

    /** Of the direction, once the source is chosen; {@link Warp#EXACT} for a light without size. */
    public float density;

    /** Of choosing the source. */
    public float chance;
}
