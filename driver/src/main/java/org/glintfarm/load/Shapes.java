package org.glintfarm.load;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Value;
import org.glintfarm.model.Outline;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** Binds the objects that are one shape. The result is empty at a frame where there is nothing to see. */
final class Shapes {
    /** How far a polygon's corner may lie from its plane, as a share of its size; enough for rounded coordinates. */
    private static final double FLATNESS = 0.01;

    private Shapes() {}

    static Optional<Shape> bind(String type, Fields object, Models models, Moment moment) {
        return switch (type) {
            case "sphere" -> sphere(object);
            case "plane" ->
                Optional.of(new Shape.Plane(
                        object.get("point").vector(), object.get("normal").direction()));
            case "triangle" ->
                Optional.of(new Shape.Facets(points(object.get("points").tuple(3, "three points"))));
            case "polygon" -> Optional.of(polygon(object.get("points")));
            case "cone" -> cone(object);
            case "mesh" -> models.mesh(object, moment);
            default -> models.spheres(object, moment);
        };
    }

    /** Keyframes may reach 0, which hides the object. */
    static double radius(Value radius) {
        return radius.isKeyed() ? radius.nonNegative() : radius.positive();
    }

    private static Optional<Shape> sphere(Fields sphere) {
        Vec3 center = sphere.find("center").map(Value::vector).orElse(Vec3.ZERO);
        double radius = radius(sphere.get("radius"));
        return radius == 0 ? Optional.empty() : Optional.of(new Shape.Sphere(center, radius));
    }

    private static Optional<Shape> cone(Fields fields) {
        Shape.Cone cone = new Shape.Cone(
                fields.get("base").vector(),
                fields.get("apex").vector(),
                fields.get("baseRadius").nonNegative(),
                fields.get("apexRadius", 0).nonNegative());
        if (cone.apex().minus(cone.base()).length() > 0 && cone.baseRadius() + cone.apexRadius() > 0) {
            return Optional.of(cone);
        }
        if (fields.asValue().isKeyed()) {
            return Optional.empty();
        }
        throw fields.error("a cone needs an apex apart from its base, and a radius above 0 at one end");
    }

    private static Shape polygon(Value value) {
        List<Vec3> points = points(value.items("a point"));
        if (points.size() < 3 || points.size() > Outline.MAX_CORNERS) {
            throw value.mustBe("a list of 3 to " + Outline.MAX_CORNERS + " points");
        }
        Outline outline = new Outline(points);
        if (outline.warp() > FLATNESS * Bounds.of(points, Transform.IDENTITY).diagonal()) {
            throw value.error("a polygon's points must lie in one plane; split it into triangles");
        }
        int[] corners = outline.triangles().orElseThrow(() -> value.error("the polygon's edges cross each other"));
        return new Shape.Facets(Arrays.stream(corners).mapToObj(points::get).toList());
    }

    private static List<Vec3> points(List<Value> values) {
        return values.stream()
                .map(point -> new Value("each point", point.node()).vector())
                .toList();
    }
}
