package org.glintfarm.geometry;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Tracing;

/**
 * Decides which objects of a frame are instances, and which are baked into their layer's hierarchy. That changes the
 * rounding, so it depends on neither the layers nor other frames.
 *
 * <p>Whitted's rays enter an instance together, and its frames are too quick to pay for a build. Bounces enter in ones
 * and twos, so for paths, meshes are baked too, as far as that is cheap.
 */
final class Baking {
    /** A shape of this many primitives or fewer is too small to be worth entering. */
    static final int SMALL = 64;

    /** Few meshes are larger than this, so rays enter them in crowds. */
    private static final int LARGE = 1 << 18;

    /** How many triangles the second and later copies of meshes may add to a frame. */
    private static final long MOST_COPIED = 1 << 19;

    private final Set<Mesh> meshes = new HashSet<>();

    Baking(Scene scene) {
        if (scene.tracing().method() != Tracing.Method.PATH) {
            return;
        }
        Map<Mesh, Long> copies = scene.objects()
                .map(SceneObject::shape)
                .filter(shape ->
                        shape instanceof Mesh && shape.primitiveCount() > SMALL && shape.primitiveCount() <= LARGE)
                .collect(groupingBy(Mesh.class::cast, counting()));
        copies.replaceAll((mesh, count) -> (count - 1) * mesh.primitiveCount());
        long copied = 0;
        for (Mesh mesh : copies.keySet().stream()
                .sorted(Comparator.<Mesh, Long>comparing(copies::get).thenComparing(Mesh::digest))
                .toList()) {
            copied += copies.getOrDefault(mesh, 0L);
            if (copied <= MOST_COPIED) {
                meshes.add(mesh);
            }
        }
    }

    /** Whether an object is baked in this frame, but would not be in every scene. */
    boolean favours(SceneObject object) {
        return object.shape() instanceof Mesh mesh
                && meshes.contains(mesh)
                && !object.transform().isIdentity();
    }

    boolean isInstanced(SceneObject object) {
        Shape shape = object.shape();
        boolean round = shape instanceof Shape.Sphere || shape instanceof Shape.Cone || shape instanceof Particles;
        return (round && !object.transform().keepsShape())
                || (shape.primitiveCount() > SMALL && !object.transform().isIdentity() && !favours(object));
    }
}
