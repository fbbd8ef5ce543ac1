package org.glintfarm.load;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.jspecify.annotations.Nullable;

/** A shot's objects over its frames: what a camera that is left to us looks at, and what a floor lies under. */
final class Subject {
    private static final Bounds UNIT_BOX = Bounds.around(Vec3.ZERO, new Vec3(1, 1, 1));

    /** How many primitives a survey goes over. Past that, it skips frames. */
    private static final long EFFORT = 5_000_000;

    private static final int FEWEST_FRAMES = 17;
    private static final int MOST_FRAMES = 1000;

    private final Supplier<List<SceneObject>> still;
    private final Function<Moment, List<SceneObject>> moving;
    private final int[] frames;
    private final Map<Framing, Vec3> eyes = new HashMap<>();
    private @Nullable Bounds atStart;
    private @Nullable Bounds throughout;

    Subject(Supplier<List<SceneObject>> still, Function<Moment, List<SceneObject>> moving, int[] frames) {
        this.still = still;
        this.moving = moving;
        this.frames = frames;
    }

    /** A rough box around the first frame's objects. */
    Bounds atStart() {
        if (atStart == null) {
            atStart = orUnit(Stream.concat(still.get().stream(), movingAt(frames[0]).stream())
                    .map(SceneObject::roughBounds)
                    .reduce(Bounds.EMPTY, Bounds::union));
        }
        return atStart;
    }

    /** The box in which the objects stay. */
    Bounds throughout() {
        if (throughout == null) {
            throughout = survey(List.of(Transform.IDENTITY), frame -> Transform.IDENTITY)
                    .get(0);
        }
        return throughout;
    }

    Vec3 eyeFor(Framing framing) {
        return eyes.computeIfAbsent(framing, unused -> framing.eye(this));
    }

    /** For each view, the box in which the objects stay after their frame's {@code turn} and then that view. */
    List<Bounds> survey(List<Transform> views, IntFunction<Transform> turn) {
        boolean turns = !turn.apply(frames[0]).equals(turn.apply(frames[frames.length - 1]));
        long cost = primitives(movingAt(frames[0])) + (turns ? primitives(still.get()) : 0);
        long affordable = Math.max(FEWEST_FRAMES, Math.min(MOST_FRAMES, EFFORT / Math.max(1, cost)));
        int count = (int) Math.min(frames.length, affordable);
        List<Extent> extents = views.stream().map(view -> new Extent()).toList();
        for (int step = 0; step < count; step++) {
            int frame = frames[(int) ((frames.length - 1L) * step / Math.max(1, count - 1))];
            List<SceneObject> objects = new ArrayList<>(movingAt(frame));
            if (turns || step == 0) {
                objects.addAll(still.get());
            }
            for (int view = 0; view < views.size(); view++) {
                extents.get(view).add(objects, turn.apply(frame).then(views.get(view)));
            }
        }
        return extents.stream().map(extent -> orUnit(extent.box())).toList();
    }

    private List<SceneObject> movingAt(int frame) {
        return moving.apply(new Moment(frame, true));
    }

    private static long primitives(List<SceneObject> objects) {
        return objects.stream()
                .mapToLong(object -> object.shape().primitiveCount())
                .sum();
    }

    private static Bounds orUnit(Bounds box) {
        return box.isEmpty() ? UNIT_BOX : box;
    }
}
