package org.glintfarm.table;

import java.io.Serializable;

/**
 * Says in which partitions of the shuffle a frame's rows lie. The frames are not known beforehand, so each takes a row
 * of partitions by its hash; the few that share one are told apart on the executors.
 */
record Shelves(int rows) implements Serializable {
    /** The partitions of one frame. They keep a task's result small, and let several cores fetch it. */
    static final int PER_FRAME = 16;

    /** The partition with each task's {@link Inventory}. */
    static final int INVENTORY = 0;

    static final Shelves STILL = new Shelves(1);

    /** A prime, which spreads evenly spaced steps without a collision. */
    static final Shelves ANIMATED = new Shelves(1021);

    int partitions() {
        return 1 + rows * PER_FRAME;
    }

    int partition(double frame, int shelf) {
        long key = frame == Math.rint(frame) ? (long) frame : Double.hashCode(frame);
        return 1 + Math.floorMod(key, rows) * PER_FRAME + shelf;
    }
}
