package org.glintfarm.scene;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * Everything that decides the pixels of one frame.
 *
 * @param still the objects that other frames have too
 * @param moving the objects that are this frame's own
 */
public record Scene(
        Picture picture,
        Tracing tracing,
        Camera camera,
        Sky sky,
        Rgb ambient,
        List<Light> lights,
        List<Material> materials,
        Layer still,
        Layer moving)
        implements Serializable {

    public Scene {
        lights = List.copyOf(lights);
        materials = List.copyOf(materials);
    }

    public Scene with(Layer otherStill, Layer otherMoving) {
        return new Scene(picture, tracing, camera, sky, ambient, lights, materials, otherStill, otherMoving);
    }

    public Scene with(List<Material> others) {
        return new Scene(picture, tracing, camera, sky, ambient, lights, others, still, moving);
    }

    public Stream<SceneObject> objects() {
        return Stream.concat(still.objects().stream(), moving.objects().stream());
    }

    /** A box around everything but planes; not the tightest one. */
    public Bounds roughBounds() {
        return still.roughBounds().union(moving.roughBounds());
    }
}
