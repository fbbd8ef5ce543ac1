package org.glintfarm.farm;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.glintfarm.checkpoint.Frame;
import org.glintfarm.scene.Asset;

/**
 * Frames that are loaded and shipped together.
 *
 * @param weight the bytes that they take beyond what all frames share
 */
record Batch(List<Frame> frames, long weight) {
    private static final int MOST_FRAMES = 64;
    private static final long ENOUGH_WEIGHT = 32 << 20;

    /** Takes frames from the source until it has enough or the source has no more. It may get none. */
    static Batch take(Supplier<Optional<Frame>> source) {
        List<Frame> frames = new ArrayList<>();
        Set<Asset> seen = new HashSet<>();
        long weight = 0;
        while (frames.size() < MOST_FRAMES && weight < ENOUGH_WEIGHT) {
            Optional<Frame> frame = source.get();
            if (frame.isEmpty()) {
                break;
            }
            // The first frame's assets may be ones that every frame moves about; the second frame shows which.
            long added = Weights.of(frame.get().scene().moving(), seen);
            weight += frames.size() == 1 ? 2 * added : frames.isEmpty() ? 0 : added;
            frames.add(frame.get());
        }
        return new Batch(frames, weight);
    }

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
