package org.glintfarm.light;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.jspecify.annotations.Nullable;

/** Turns a glowing object into an emitter for each of its primitives. */
final class Emitters {
    private Emitters() {}

    /** In the order of the shape's primitives. Empty for planes, which paths find only by running into them. */
    static List<Emitter> of(Shape shape, Transform transform, Rgb emission) {
        Triple radiance = Triple.of(emission);
        double scale = transform.x().length();
        IntFunction<Vec3> corners = cornersOf(shape);
        if (corners != null) {
            return triangles(shape, corners, transform, radiance, /* front= */ true);
        } else if (!transform.keepsShape()) {
            Stretched.Stretch stretch = new Stretched.Stretch(transform);
            return of(shape, Transform.IDENTITY, emission).stream()
                    .<Emitter>map(round -> new Stretched(round, stretch))
                    .toList();
        } else if (shape instanceof Particles particles) {
            return each(
                    shape,
                    sphere -> new GlowingSphere(
                            Triple.of(transform.point(Vec3.of(particles.spheres(), 4 * sphere))),
                            (float) (particles.spheres()[4 * sphere + 3] * scale),
                            radiance));
        } else if (shape instanceof Shape.Sphere sphere) {
            return List.of(new GlowingSphere(
                    Triple.of(transform.point(sphere.center())), (float) (sphere.radius() * scale), radiance));
        } else if (shape instanceof Shape.Cone cone) {
            return List.of(new GlowingCone(
                    transform.point(cone.base()),
                    transform.point(cone.apex()),
                    cone.baseRadius() * scale,
                    cone.apexRadius() * scale,
                    radiance));
        }
        return List.of();
    }

    /** The same for the backs. Empty for round shapes and closed meshes, whose insides would waste the aim of all outside. */
    static List<Emitter> ofBacks(Shape shape, Transform transform, Rgb emission) {
        IntFunction<Vec3> corners = cornersOf(shape);
        return corners == null || Shell.hidesBacks(corners, shape.primitiveCount())
                ? List.of()
                : triangles(shape, corners, transform, Triple.of(emission), /* front= */ false);
    }

    /** Three for each triangle; null for a shape that has none. */
    private static @Nullable IntFunction<Vec3> cornersOf(Shape shape) {
        if (shape instanceof Mesh mesh) {
            return corner -> Vec3.of(mesh.positions(), 3 * mesh.triangles()[corner]);
        }
        return shape instanceof Shape.Facets facets ? facets.corners()::get : null;
    }

    private static List<Emitter> triangles(
            Shape shape, IntFunction<Vec3> corners, Transform transform, Triple radiance, boolean front) {
        // A mirror image runs the other way round, and the outside must stay the front.
        int second = (transform.determinant() < 0) == front ? 2 : 1;
        return each(
                shape,
                triangle -> new GlowingTriangle(
                        transform.point(corners.apply(3 * triangle)),
                        transform.point(corners.apply(3 * triangle + second)),
                        transform.point(corners.apply(3 * triangle + 3 - second)),
                        radiance));
    }

    private static List<Emitter> each(Shape shape, IntFunction<Emitter> maker) {
        return IntStream.range(0, shape.primitiveCount()).mapToObj(maker).toList();
    }
}
