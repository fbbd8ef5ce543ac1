package org.glintfarm.load;

import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** The "camera" section. What it leaves out is chosen so that the scene's objects are in view. */
final class Viewpoint {
    private static final Vec3 FROM_ABOVE_RIGHT = new Vec3(-0.45, -0.35, -1);
    private static final double LEAST_SINE = 1e-9;

    private final Fields camera;
    private final Optional<Vec3> position;
    private final Optional<Vec3> lookAt;
    private final Optional<Vec3> direction;
    private final Vec3 up;
    private final Optics optics;

    Viewpoint(Value value) {
        camera = value.fields()
                .allow(
                        "position",
                        "lookAt",
                        "direction",
                        "up",
                        "projection",
                        "fov",
                        "focal",
                        "window",
                        "height",
                        "aperture",
                        "focusDistance");
        camera.refuseBoth("lookAt", "direction");
        position = camera.find("position").map(Value::vector);
        lookAt = camera.find("lookAt").map(Value::vector);
        direction = camera.find("direction").map(Value::direction);
        up = camera.find("up").map(Value::direction).orElse(Vec3.Y);
        optics = new Optics(camera);
    }

    /** Asks for {@code subject}, the box to keep in view, only if the section leaves something open. */
    Camera camera(Picture picture, Supplier<Bounds> subject) {
        Vec3 view = direction.orElseGet(
                () -> position.map(eye -> viewFrom(eye, subject)).orElse(FROM_ABOVE_RIGHT));
        if (view.unit().cross(up.unit()).length() < LEAST_SINE) {
            throw camera.find("up")
                    .orElse(camera.asValue())
                    .error("the camera's up is parallel to its view; give an \"up\" that points across it");
        }
        Vec3 eye = position.orElseGet(() -> backAway(view, optics.narrowestTangent(picture), subject));
        DoubleSupplier distance = () -> target(subject).minus(eye).dot(view.unit());
        return new Camera(eye, view, up, optics.window(picture, distance), optics.projection(), optics.lens(distance));
    }

    /** The camera carried around the line along its up through what it looks at. */
    Camera orbit(Camera start, double degrees, Supplier<Bounds> subject) {
        Vec3 pivot = target(subject);
        return start.transformed(Transform.translation(pivot.times(-1))
                .then(Transform.rotation(up.unit(), degrees))
                .then(Transform.translation(pivot)));
    }

    private Vec3 target(Supplier<Bounds> subject) {
        return lookAt.orElseGet(() -> subject.get().centre());
    }

    private Vec3 viewFrom(Vec3 eye, Supplier<Bounds> subject) {
        Vec3 view = target(subject).minus(eye);
        if (view.length() > 0) {
            return view;
        }
        if (lookAt.isPresent()) {
            throw camera.get("lookAt").error("lookAt is the camera's own position, which gives it no direction");
        }
        return Vec3.Z.times(-1);
    }

    /** Stands where the ball around the subject just fits, so that it also fits from every side. */
    private Vec3 backAway(Vec3 view, double tangent, Supplier<Bounds> subject) {
        Vec3 target = target(subject);
        Bounds box = subject.get();
        double radius = box.diagonal() / 2 + box.centre().minus(target).length();
        return target.minus(view.unit().times(radius * Math.sqrt(1 + tangent * tangent) / tangent));
    }
}
