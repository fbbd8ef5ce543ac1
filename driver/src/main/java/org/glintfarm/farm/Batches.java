package org.glintfarm.farm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.glintfarm.checkpoint.Frame;
import org.glintfarm.scene.Image;
import org.glintfarm.scene.Scene;

/** Groups frames into batches: many that differ little, or few that each bring large files of their own. */
final class Batches {
    private static final int MOST_FRAMES = 64;
    private static final long ENOUGH_WEIGHT = 32 << 20;

    private final Supplier<Optional<Frame>> source;
    private Set<String> previousAssets = Set.of();

    /** The source loads the next frame, if there is one. */
    Batches(Supplier<Optional<Frame>> source) {
        this.source = source;
    }

    /** Of the frames at these positions. */
    static Batches of(int[] positions, IntFunction<Frame> loader) {
        java.util.PrimitiveIterator.OfInt left = Arrays.stream(positions).iterator();
        return new Batches(() -> left.hasNext() ? Optional.of(loader.apply(left.nextInt())) : Optional.empty());
    }

    /** Empty once the source is. */
    Batch next() {
        List<Frame> frames = new ArrayList<>();
        Set<String> assets = new HashSet<>();
        long weight = 0;
        while (frames.size() < MOST_FRAMES && weight < ENOUGH_WEIGHT) {
            Optional<Frame> frame = source.get();
            if (frame.isEmpty()) {
                break;
            }
            frames.add(frame.get());
            Predicate<String> isNew = digest -> assets.add(digest) && !previousAssets.contains(digest);
            Scene scene = frame.get().scene();
            weight += Weights.of(scene.moving(), isNew);
            // The first frame's sky is most often that of all frames, and no reason to end a batch.
            Image sky = scene.sky().map();
            weight += isNew.test(sky.digest()) && frames.size() > 1 ? Weights.of(sky) : 0;
        }
        previousAssets = assets;
        return new Batch(frames, weight);
    }
}
