package org.glintfarm.integrator;

import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;

/** One branch of a block's ray tree: at most one ray for each pixel, and how much each counts there. */
final class Branch {
    final Rays rays = new Rays();

    /** Three rows. */
    final float[] weights = new float[3 * Packet.ROW];
}
