package org.glintfarm.load;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.SceneObject;

/**
 * The copies of {@link Crowd}s as objects of a scene. Their ids follow those that are taken, and so do the places of
 * the materials that their colours add.
 */
final class Extras {
    private final List<SceneObject> objects = new ArrayList<>();
    private final Map<Tint, Integer> tints = new LinkedHashMap<>();
    private final int firstMaterial;
    private int nextId;

    Extras(List<Crowd.Copy> copies, int firstId, int firstMaterial) {
        this.firstMaterial = firstMaterial;
        nextId = firstId;
        for (Crowd.Copy copy : copies) {
            SceneObject object = new SceneObject(nextId++, copy.shape(), copy.transform(), placeOf(copy.tint()));
            Part.checkSize(nextId, copy.place());
            Cast.ifVisible(object, copy.place()).ifPresent(objects::add);
        }
    }

    /** Further copies, numbered on from these. */
    Extras next(List<Crowd.Copy> copies) {
        return new Extras(copies, nextId, firstMaterial + tints.size());
    }

    List<SceneObject> objects() {
        return objects;
    }

    /** The list with these objects' own materials at its end. */
    List<Material> extend(List<Material> materials) {
        return tints.isEmpty()
                ? materials
                : Stream.concat(materials.stream(), tints.keySet().stream().map(tint -> tint.of(materials)))
                        .toList();
    }

    private int placeOf(Tint tint) {
        return tint.colour().equals(Rgb.WHITE)
                ? tint.material()
                : tints.computeIfAbsent(tint, unused -> firstMaterial + tints.size());
    }
}
