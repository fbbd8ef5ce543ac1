package org.glintfarm.load;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Shape;
import org.jspecify.annotations.Nullable;

/**
 * What a frame holds, counting each instance.
 *
 * @param bounds the tightest box around all but planes; null if there is nothing else
 */
public record Census(
        long triangles, long spheres, int lights, @Nullable Box bounds) {
    private static final double ROUNDING = 1e-12;

    /** Two corners, each as x, y, z. */
    public record Box(List<Double> min, List<Double> max) {}

    private record Candidate(SceneObject object, double reach) {}

    public static Census of(Scene scene) {
        long triangles = 0;
        long spheres = 0;
        List<SceneObject> objects = scene.objects().toList();
        for (SceneObject object : objects) {
            Shape shape = object.shape();
            if (shape instanceof Mesh || shape instanceof Shape.Facets) {
                triangles += shape.primitiveCount();
            } else if (shape instanceof Particles || shape instanceof Shape.Sphere) {
                spheres += shape.primitiveCount();
            }
        }
        Box box = scene.roughBounds().isEmpty() ? null : new Box(corner(objects, -1), corner(objects, 1));
        return new Census(triangles, spheres, scene.lights().size(), box);
    }

    private static List<Double> corner(List<SceneObject> objects, int sign) {
        return IntStream.range(0, 3)
                .mapToObj(axis ->
                        sign * farthest(objects, box -> sign * (sign > 0 ? box.max() : box.min()).get(axis)) + 0.0)
                .toList();
    }

    /** Exact bounds cost a pass over a mesh, so only the instances whose rough bounds could win are measured. */
    private static double farthest(List<SceneObject> objects, ToDoubleFunction<Bounds> reach) {
        List<Candidate> candidates = objects.stream()
                .map(object -> new Candidate(object, reach.applyAsDouble(object.roughBounds())))
                .sorted(Comparator.comparingDouble(Candidate::reach).reversed())
                .toList();
        double best = Double.NEGATIVE_INFINITY;
        for (Candidate candidate : candidates) {
            if (!(candidate.reach() - ROUNDING * Math.abs(candidate.reach()) > best)) {
                break;
            }
            SceneObject object = candidate.object();
            best = Math.max(best, reach.applyAsDouble(object.shape().bounds(object.transform())));
        }
        return best;
    }
}
