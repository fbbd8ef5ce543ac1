package org.glintfarm.farm;

import java.util.List;
import org.glintfarm.checkpoint.Frame;

/**
 * Frames that are loaded and shipped together.
 *
 * @param weight the bytes that they take beyond what the frames before them did
 */
record Batch(List<Frame> frames, long weight) {

    boolean isEmpty() {
        return frames.isEmpty();
    }

    /** As Spark's UI shows it. */
    String title() {
        int first = frames.get(0).number();
        return frames.size() == 1
                ? "frame " + first
                : "frames " + first + " to " + frames.get(frames.size() - 1).number();
    }
}
