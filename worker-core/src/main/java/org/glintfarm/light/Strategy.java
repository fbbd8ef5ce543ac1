package org.glintfarm.light;

import org.glintfarm.sampling.Warp;

/** How a path finds a source that it could either aim at or run into. All three converge to the same picture. */
public enum Strategy {
    LIGHTS,
    MATERIALS,
    /** Veach's multiple importance sampling, with the power heuristic. */
    BOTH;

    /** The share that counts of light that was aimed at, given each way's density for its direction. */
    public float aimedShare(float aiming, float scattering) {
        if (this == BOTH) {
            float ratio = scattering / aiming;
            return 1 / (1 + ratio * ratio);
        }
        return this == LIGHTS || aiming == Warp.EXACT ? 1 : 0;
    }

    /** The share that counts of light that a scattered ray ran into. */
    float foundShare(float aiming, float scattering) {
        return aiming > 0 && scattering < Warp.EXACT ? 1 - aimedShare(aiming, scattering) : 1;
    }
}
