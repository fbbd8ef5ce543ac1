package org.glintfarm.plan;

import org.glintfarm.scene.Region;

/** Rounds pixel coordinates to the grid of blocks that are traced together. */
final class Blocks {
    private Blocks() {}

    static int floor(int pixel) {
        return pixel - pixel % Region.BLOCK;
    }

    static int ceil(int pixel) {
        return floor(pixel + Region.BLOCK - 1);
    }
}
