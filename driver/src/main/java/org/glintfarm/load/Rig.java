package org.glintfarm.load;

import java.util.List;
import java.util.function.Function;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Transform;

/** The lights and cameras that models bring. */
record Rig(List<Varying<Light>> lights, List<Rig.View> cameras) {
    static final Rig NONE = new Rig(List.of(), List.of());

    /** @param aspect as in {@link Model.View} */
    record View(String name, Varying<Camera> camera, double aspect) {
        /** A picture of another shape than the file's shows more, never less. */
        Camera at(Moment moment, Picture picture) {
            Camera own = camera.at(moment);
            double wanted = (double) picture.width() / picture.height();
            double height = (own.window().top() - own.window().bottom()) * Math.max(1, aspect / wanted);
            return withWindow(own, Camera.Window.ofHeight(height, picture));
        }
    }

    int size() {
        return lights.size() + cameras.size();
    }

    Rig transformed(Varying<Transform> transform) {
        if (size() == 0 || transform.equals(Transforms.NONE)) {
            return this;
        }
        return new Rig(
                lights.stream().map(light -> light.with(transform, Rig::moved)).toList(),
                cameras.stream()
                        .map(view -> new View(view.name(), view.camera().with(transform, Rig::moved), view.aspect()))
                        .toList());
    }

    /** A model that is scaled stays as brightly lit. One that keyframes have hidden gives no light. */
    private static Light moved(Light light, Transform transform) {
        boolean hidden = Transforms.collapses(transform);
        Transform move = hidden ? Transform.IDENTITY : transform;
        Rgb strength = hidden ? Rgb.BLACK : light.strength();
        Function<Light.Falloff, Rgb> scaled =
                falloff -> falloff == Light.Falloff.NONE ? strength : strength.times(scale(move) * scale(move));
        if (light instanceof Light.Point point) {
            return new Light.Point(move.point(point.position()), scaled.apply(point.falloff()), point.falloff());
        }
        if (light instanceof Light.Spot spot) {
            return new Light.Spot(
                    move.point(spot.position()),
                    move.direction(spot.direction()),
                    spot.innerAngle(),
                    spot.outerAngle(),
                    scaled.apply(spot.falloff()),
                    spot.falloff());
        }
        Light.Directional sun = (Light.Directional) light;
        return new Light.Directional(move.direction(sun.direction()), strength, sun.angle());
    }

    private static Camera moved(Camera camera, Transform transform) {
        if (Transforms.collapses(transform)) {
            return camera;
        }
        double size = camera.projection() == Camera.Projection.ORTHOGRAPHIC ? scale(transform) : 1;
        return withWindow(camera.transformed(transform), camera.window().times(size));
    }

    private static Camera withWindow(Camera camera, Camera.Window window) {
        return new Camera(
                camera.position(), camera.direction(), camera.up(), window, camera.projection(), camera.lens());
    }

    private static double scale(Transform transform) {
        return StrictMath.cbrt(Math.abs(transform.determinant()));
    }
}
