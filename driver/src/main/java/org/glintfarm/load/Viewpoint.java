package org.glintfarm.load;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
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
    private final Optional<Double> fill;
    private final Optics optics;
    private final Subject subject;
    private final Turntable turntable;
    private final Optional<Rig.View> borrowed;

    Viewpoint(Value value, Cast cast, Turntable turntable) {
        this.turntable = turntable;
        subject = cast.subject();
        camera = value.fields()
                .allow(
                        "name",
                        "fill",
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
        fill = camera.find("fill").map(share -> share.between(0.01, 10));
        optics = new Optics(camera);
        borrowed = camera.find("name").map(name -> borrow(name, cast.rig().cameras()));
    }

    private Rig.View borrow(Value name, List<Rig.View> views) {
        Stream.of("position", "lookAt", "direction", "up", "fill", "projection", "fov", "focal", "window", "height")
                .forEach(key -> camera.refuseBoth("name", key));
        List<String> names = views.stream().map(Rig.View::name).toList();
        return views.get(
                Choices.placeOf("camera", name.text(), names, name.node().place()));
    }

    Camera camera(Picture picture, Moment moment) {
        Camera start = borrowed.map(view -> focused(view.at(moment, picture))).orElseGet(() -> own(picture));
        Transform turn = turntable.turn(moment.frame(), 1, up, this::target);
        return turn.equals(Transform.IDENTITY) ? start : start.transformed(turn);
    }

    private Camera focused(Camera pinhole) {
        return pinhole.with(optics.lens(distance(pinhole.position(), pinhole.direction())));
    }

    /** Measures the subject only if the section leaves something open. */
    private Camera own(Picture picture) {
        Vec3 view = direction.orElseGet(() -> position.map(this::viewFrom).orElse(FROM_ABOVE_RIGHT));
        if (view.unit().cross(up.unit()).length() < LEAST_SINE) {
            throw camera.find("up")
                    .orElse(camera.asValue())
                    .error("the camera's up is parallel to its view; give an \"up\" that points across it");
        }
        Vec3 eye = position.orElseGet(() -> fill.isPresent() && !optics.hasSize()
                ? closeIn(view, optics.edges(picture).times(fill.get()))
                : backAway(view, optics.narrowestTangent(picture)));
        return focused(new Camera(
                eye, view, up, optics.window(picture, distance(eye, view)), optics.projection(), Camera.Lens.PINHOLE));
    }

    private DoubleSupplier distance(Vec3 eye, Vec3 view) {
        return () -> target().minus(eye).dot(view.unit());
    }

    private Vec3 target() {
        return lookAt.orElseGet(() -> (fill.isPresent() ? subject.throughout() : subject.atStart()).centre());
    }

    private Vec3 closeIn(Vec3 view, Camera.Window filled) {
        Framing framing = new Framing(
                view,
                up,
                target(),
                Math.abs(filled.right() - filled.left()) / 2,
                Math.abs(filled.top() - filled.bottom()) / 2,
                optics.projection() == Camera.Projection.ORTHOGRAPHIC,
                lookAt.isPresent(),
                turntable);
        return subject.eyeFor(framing);
    }

    private Vec3 viewFrom(Vec3 eye) {
        Vec3 view = target().minus(eye);
        if (view.length() > 0) {
            return view;
        }
        if (lookAt.isPresent()) {
            throw camera.get("lookAt").error("lookAt is the camera's own position, which gives it no direction");
        }
        return Vec3.Z.times(-1);
    }

    /** Stands where the ball around the subject just fits, so that it also fits from every side. */
    private Vec3 backAway(Vec3 view, double tangent) {
        Vec3 target = target();
        Bounds box = subject.atStart();
        double radius = box.diagonal() / 2 + box.centre().minus(target).length();
        return target.minus(view.unit().times(radius * Math.sqrt(1 + tangent * tangent) / tangent));
    }
}
