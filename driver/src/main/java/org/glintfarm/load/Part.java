package org.glintfarm.load;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.glintfarm.document.Place;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.jspecify.annotations.Nullable;

/**
 * An object as the document has it: a shape, or a group of parts. Instances of one geometry share its part.
 *
 * @param material its place in the scene's list; empty to take that of the group or instance around it
 * @param size how many objects this comes to, an empty group counting as one
 * @param height how many levels of parts this has
 */
record Part(
        Place place,
        Label label,
        Varying<Transform> transform,
        OptionalInt material,
        @Nullable Varying<Optional<Shape>> shape,
        List<Part> members,
        long size,
        int height) {

    /** @param name empty if the document gives none */
    record Label(String type, String name) {}

    Part withoutMaterial() {
        return new Part(place, label, transform, OptionalInt.empty(), shape, members, size, height);
    }
}
