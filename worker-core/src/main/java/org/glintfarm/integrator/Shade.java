package org.glintfarm.integrator;

import static org.glintfarm.lanes.Packet.ROW;

import org.glintfarm.sampling.Triple;

/** For each pixel of a block, the light that a shadow catcher is offered and the light that arrives there. */
final class Shade {
    /** Three rows each. */
    final float[] offered = new float[3 * ROW];

    final float[] arrived = new float[3 * ROW];

    /** Sets the share of the background that shows in each channel, and returns the share of all the light. */
    float brightness(int pixel, Triple shares) {
        float allOffered = shares.load(offered, pixel).mean();
        float allArrived = shares.load(arrived, pixel).mean();
        shares.set(share(pixel), share(ROW + pixel), share(2 * ROW + pixel));
        return share(allArrived, allOffered);
    }

    private float share(int at) {
        return share(arrived[at], offered[at]);
    }

    /** Exactly 1 where nothing was in the way, however noisy the light, and where there is none. */
    private static float share(float arrived, float offered) {
        return arrived < offered ? arrived / offered : 1;
    }
}
