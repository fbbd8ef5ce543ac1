package org.glintfarm.load;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.glintfarm.document.Place;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.jspecify.annotations.Nullable;

/**
 * An object as the document has it: a shape, or a group of parts, such as a model. Instances of one geometry share its part.
 *
 * @param material its place in the scene's list; empty to take that of the group or instance around it
 * @param rows where a table puts copies of the members, which then appear nowhere else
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
        Rig rig,
        @Nullable Varying<Unread<Placement>> rows,
        long size,
        int height) {

    static final int MAX_OBJECTS = 2_000_000;
    private static final int MAX_LEVELS = 100;

    /** @param name empty if the document gives none */
    record Label(String type, String name) {}

    static Part leaf(
            Place place,
            Label label,
            Varying<Transform> transform,
            OptionalInt material,
            Varying<Optional<Shape>> shape) {
        return new Part(place, label, transform, material, shape, List.of(), Rig.NONE, null, 1, 1);
    }

    static Part group(
            Place place, Label label, Varying<Transform> transform, OptionalInt material, List<Part> members, Rig rig) {
        long size = rig.size();
        int below = 0;
        for (Part member : members) {
            size += member.size();
            below = Math.max(below, member.height());
        }
        checkSize(size, place);
        checkLevels(below, place);
        return new Part(place, label, transform, material, null, members, rig, null, Math.max(1, size), below + 1);
    }

    static void checkSize(long objects, Place place) {
        if (objects > MAX_OBJECTS) {
            throw place.error("this comes to " + objects + " objects, and a scene may have at most " + MAX_OBJECTS);
        }
    }

    static void checkLevels(int levels, Place place) {
        if (levels > MAX_LEVELS) {
            throw place.error("groups and instances are nested more than " + MAX_LEVELS + " deep");
        }
    }

    Part withoutMaterial() {
        return new Part(place, label, transform, OptionalInt.empty(), shape, members, rig, rows, size, height);
    }

    Part copiedTo(Varying<Unread<Placement>> placements) {
        return new Part(place, label, transform, material, shape, members, rig, placements, size, height);
    }
}
