package org.glintfarm.light;

import org.glintfarm.geometry.Site;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;
import org.glintfarm.texture.Lookup;
import org.jspecify.annotations.Nullable;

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

    /** The factor on this light, if scattering would have chosen its direction with that density. */
    public float weight(Strategy strategy, float scattering) {
        float aiming = chance * density;
        return strategy.aimedShare(aiming, scattering) / (aiming == Warp.EXACT ? chance : aiming);
    }

    // For textured sources, which all threads share, to work in.
    final Site site = new Site();
    final Triple scratch = new Triple();
    private @Nullable Lookup lookup;

    Lookup lookup() {
        if (lookup == null) {
            lookup = new Lookup();
        }
        return lookup;
    }

    /** Keeps aiming at the same point of the source, from a receiver that has moved back by {@code count} steps. */
    public void stepBack(Triple step, float count) {
        direction.add(step, count / distance);
        rescale();
    }

    /** Moves the length that the direction has taken on into the distance, and returns it. */
    float rescale() {
        float growth = direction.length();
        direction.scale(1 / growth);
        distance *= growth;
        return growth;
    }
}
