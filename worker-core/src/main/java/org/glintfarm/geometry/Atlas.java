package org.glintfarm.geometry;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Transform;
import org.jspecify.annotations.Nullable;

/** A chart for each object whose material is {@link Material.Textured}. Immutable. */
public final class Atlas {
    private final @Nullable Chart[] byObject;

    Atlas(Scene scene, Transform fromScene) {
        List<Material> materials = scene.materials();
        boolean any = materials.stream().anyMatch(Material.Textured.class::isInstance);
        List<SceneObject> textured = (any ? scene.objects() : Stream.<SceneObject>empty())
                .filter(object -> materials.get(object.material()) instanceof Material.Textured)
                .toList();
        byObject = new Chart[textured.stream().mapToInt(SceneObject::id).max().orElse(-1) + 1];
        for (SceneObject object : textured) {
            byObject[object.id()] = new Chart(object.shape(), object.transform().then(fromScene));
        }
    }

    public Chart chartOf(int object) {
        return requireNonNull(byObject[object]);
    }
}
