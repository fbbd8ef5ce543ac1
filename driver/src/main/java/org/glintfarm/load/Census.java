package org.glintfarm.load;

import java.util.List;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * What a frame holds, counting each instance.
 *
 * @param bounds the tightest box around all but planes; null if there is nothing else
 */
public record Census(
        long triangles, long spheres, int lights, @Nullable Box bounds) {

    /** Two corners, each as x, y, z. */
    public record Box(List<Double> min, List<Double> max) {}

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
        Bounds all = new Extent().add(objects, Transform.IDENTITY).box();
        Box box = all.isEmpty() ? null : new Box(corner(all.min()), corner(all.max()));
        return new Census(triangles, spheres, scene.lights().size(), box);
    }

    /** Adding zero turns -0 into 0. */
    private static List<Double> corner(Vec3 point) {
        return List.of(point.x() + 0.0, point.y() + 0.0, point.z() + 0.0);
    }
}
