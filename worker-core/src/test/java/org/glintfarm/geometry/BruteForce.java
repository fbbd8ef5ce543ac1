package org.glintfarm.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** The textbook intersection of every primitive in turn, in double precision. */
final class BruteForce {
    private BruteForce() {}

    /** A place where a line meets a surface. */
    record Crossing(double distance, Vec3 frontNormal, int material) {}

    /** Everything ahead of a ray, nearest first. */
    static List<Crossing> crossings(Scene scene, Vec3 origin, Vec3 direction) {
        List<Crossing> all = new ArrayList<>();
        scene.objects().forEach(object -> {
            Transform normals = object.transform().forNormals();
            UnaryOperator<Vec3> undo = v ->
                    new Vec3(normals.x().dot(v), normals.y().dot(v), normals.z().dot(v));
            new Line(
                            undo.apply(origin.minus(object.transform().origin())),
                            undo.apply(direction),
                            (distance, normal) -> all.add(new Crossing(
                                    distance, normals.direction(normal).unit(), object.material())))
                    .cross(object.shape());
        });
        return all.stream()
                .filter(crossing -> crossing.distance() > 0)
                .sorted(Comparator.comparingDouble(Crossing::distance))
                .toList();
    }

    private record Line(Vec3 origin, Vec3 direction, BiConsumer<Double, Vec3> found) {
        void cross(Shape shape) {
            for (int each = 0; each < shape.primitiveCount(); each++) {
                if (shape instanceof Shape.Sphere sphere) {
                    sphere(sphere.center(), sphere.radius());
                } else if (shape instanceof Particles particles) {
                    sphere(Vec3.of(particles.spheres(), 4 * each), particles.spheres()[4 * each + 3]);
                } else if (shape instanceof Shape.Plane plane) {
                    found.accept(toPlane(plane.point(), plane.normal()), plane.normal());
                } else if (shape instanceof Shape.Cone cone) {
                    cone(cone);
                } else if (shape instanceof Shape.Facets facets) {
                    triangle(facets.corners().subList(3 * each, 3 * each + 3));
                } else if (shape instanceof Mesh mesh) {
                    triangle(Arrays.stream(mesh.triangles(), 3 * each, 3 * each + 3)
                            .mapToObj(vertex -> Vec3.of(mesh.positions(), 3 * vertex))
                            .toList());
                }
            }
        }

        private Vec3 at(double distance) {
            return origin.plus(direction.times(distance));
        }

        private double toPlane(Vec3 point, Vec3 normal) {
            return point.minus(origin).dot(normal) / direction.dot(normal);
        }

        private void triangle(List<Vec3> corners) {
            Vec3 normal =
                    corners.get(1).minus(corners.get(0)).cross(corners.get(2).minus(corners.get(0)));
            double distance = toPlane(corners.get(0), normal);
            for (int corner = 0; corner < 3; corner++) {
                Vec3 from = corners.get(corner);
                if (corners.get((corner + 1) % 3)
                                .minus(from)
                                .cross(at(distance).minus(from))
                                .dot(normal)
                        < 0) {
                    return;
                }
            }
            found.accept(distance, normal);
        }

        private void sphere(Vec3 centre, double radius) {
            Vec3 from = origin.minus(centre);
            for (double root : roots(direction.dot(direction), from.dot(direction), from.dot(from) - radius * radius)) {
                found.accept(root, at(root).minus(centre));
            }
        }

        private void cone(Shape.Cone cone) {
            Vec3 axis = cone.apex().minus(cone.base()).unit();
            double length = cone.apex().minus(cone.base()).length();
            double slope = (cone.apexRadius() - cone.baseRadius()) / length;
            Vec3 from = origin.minus(cone.base());
            double height = from.dot(axis);
            double climb = direction.dot(axis);
            double radius = cone.baseRadius() + slope * height;
            for (double root : roots(
                    direction.dot(direction) - climb * climb * (1 + slope * slope),
                    from.dot(direction) - height * climb - radius * slope * climb,
                    from.dot(from) - height * height - radius * radius)) {
                double along = height + root * climb;
                if (along >= 0 && along <= length) {
                    found.accept(
                            root,
                            at(root).minus(cone.base())
                                    .minus(axis.times(along))
                                    .unit()
                                    .minus(axis.times(slope)));
                }
            }
        }

        private static double[] roots(double square, double halfLinear, double constant) {
            double root = Math.sqrt(halfLinear * halfLinear - square * constant);
            return new double[] {(-halfLinear - root) / square, (-halfLinear + root) / square};
        }
    }
}
