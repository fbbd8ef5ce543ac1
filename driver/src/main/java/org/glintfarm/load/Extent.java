package org.glintfarm.load;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;

/** Measures objects exactly. That costs a pass over a mesh, so only those whose rough bounds could matter get one. */
final class Extent {
    private static final double ROUNDING = 1e-12;

    private Bounds box = Bounds.EMPTY;

    /** The tightest box around all that was added, but for planes. */
    Bounds box() {
        return box;
    }

    /** Adds the objects as they lie after {@code view}. */
    Extent add(List<SceneObject> objects, Transform view) {
        List<Candidate> candidates = new ArrayList<>();
        for (SceneObject object : objects) {
            Transform placement = object.transform().then(view);
            Bounds rough = object.shape().bounds(Transform.IDENTITY).transformed(placement);
            candidates.add(new Candidate(object.shape(), placement, rough));
        }
        for (int side = 0; side < 6; side++) {
            int axis = side / 2;
            push(
                    candidates,
                    side % 2 == 0
                            ? bounds -> bounds.max().get(axis)
                            : bounds -> -bounds.min().get(axis));
        }
        return this;
    }

    /** Moves one side of the box out, and drops the candidates that were measured for it. */
    private void push(List<Candidate> candidates, ToDoubleFunction<Bounds> reach) {
        candidates.sort(Comparator.comparingDouble(candidate -> reach.applyAsDouble(candidate.rough())));
        while (!candidates.isEmpty()) {
            Candidate farthest = candidates.get(candidates.size() - 1);
            double most = reach.applyAsDouble(farthest.rough());
            if (!(most - ROUNDING * Math.abs(most) > reach.applyAsDouble(box))) {
                return;
            }
            box = box.union(farthest.shape().bounds(farthest.placement()));
            candidates.remove(candidates.size() - 1);
        }
    }

    private record Candidate(Shape shape, Transform placement, Bounds rough) {}
}
