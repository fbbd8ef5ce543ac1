package org.glintfarm.load;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Place;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.jspecify.annotations.Nullable;

/** Binds "objects" and the named "geometry" that instances among them refer to. */
final class Parts {
    private static final int MAX_OBJECTS = 2_000_000;
    private static final int MAX_LEVELS = 100;

    private final Timeline timeline;
    private final Materials materials;
    private final Models models;
    private final Names geometry;
    private final Map<String, Part> bound = new HashMap<>();
    private final Set<String> beingBound = new HashSet<>();

    Parts(Value geometrySection, Timeline timeline, Materials materials, Models models) {
        this.timeline = timeline;
        this.materials = materials;
        this.models = models;
        geometry = new Names("geometry", geometrySection);
    }

    /** All of the scene's objects as one group. Geometry that nothing uses is checked too. */
    Part root(Value objects) {
        Part root = part(
                objects.node().place(),
                new Part.Label("group", ""),
                Transforms.NONE,
                OptionalInt.empty(),
                null,
                members(objects, 0));
        geometry.all().forEach(name -> named(name, objects, 0));
        return root;
    }

    private static List<String> keysOf(String type) {
        return switch (type) {
            case "sphere" -> List.of("center", "radius");
            case "plane" -> List.of("point", "normal");
            case "triangle", "polygon" -> List.of("points");
            case "cone" -> List.of("base", "apex", "baseRadius", "apexRadius");
            case "mesh" -> List.of("file", "smooth");
            case "spheres" -> List.of("file", "radius");
            case "group" -> List.of("objects");
            default -> List.of("geometry");
        };
    }

    private Part bind(Value value, int level) {
        Place place = value.node().place();
        checkLevels(level, place);
        String type = value.fields()
                .named("object")
                .type("sphere", "plane", "triangle", "polygon", "cone", "mesh", "spheres", "group", "instance");
        List<String> keys = new ArrayList<>(keysOf(type));
        keys.addAll(List.of("type", "name", "material", "transform"));
        Fields object = value.fields().named(type).allow(keys.toArray(new String[0]));

        Varying<Transform> transform =
                object.has("transform") ? timeline.bind(object.get("transform"), Transforms::bind) : Transforms.NONE;
        OptionalInt material = object.has("material")
                ? OptionalInt.of(materials.placeOf(object.get("material")))
                : OptionalInt.empty();
        Part.Label label = new Part.Label(type, object.get("name", "").text());
        return switch (type) {
            case "group" -> part(place, label, transform, material, null, members(object.get("objects"), level));
            case "instance" -> {
                Value reference = object.get("geometry");
                String name = geometry.resolve(reference);
                Part shared = named(name, reference, level);
                yield part(
                        place,
                        label.name().isEmpty() ? new Part.Label(type, name) : label,
                        transform,
                        material,
                        null,
                        List.of(material.isPresent() ? shared.withoutMaterial() : shared));
            }
            default -> part(place, label, transform, material, shape(type, object), List.of());
        };
    }

    private Varying<Optional<Shape>> shape(String type, Fields object) {
        return timeline.bind(
                object.without("name").without("material").without("transform").asValue(),
                object.has("file") && models.isSequence(object.get("file")),
                (now, moment) -> Shapes.bind(type, now.fields(), models, moment));
    }

    private List<Part> members(Value objects, int level) {
        List<Part> members = new ArrayList<>();
        for (Value object : objects.items("an object")) {
            members.add(bind(object, level + 1));
        }
        return members;
    }

    private Part named(String name, Value reference, int level) {
        Part part = bound.get(name);
        if (part == null) {
            if (!beingBound.add(name)) {
                throw reference.error("geometry " + Place.quote(name) + " contains itself");
            }
            Value definition = geometry.definition(name);
            if (definition.fields().has("name")) {
                throw definition.fields().get("name").error("geometry " + Place.quote(name) + " has its name already");
            }
            part = bind(definition, level + 1);
            bound.put(name, part);
        }
        return part;
    }

    private static Part part(
            Place place,
            Part.Label label,
            Varying<Transform> transform,
            OptionalInt material,
            @Nullable Varying<Optional<Shape>> shape,
            List<Part> members) {
        long size = 0;
        int below = 0;
        for (Part member : members) {
            size += member.size();
            below = Math.max(below, member.height());
        }
        if (size > MAX_OBJECTS) {
            throw place.error("this comes to " + size + " objects, and a scene may have at most " + MAX_OBJECTS);
        }
        checkLevels(below, place);
        return new Part(place, label, transform, material, shape, members, Math.max(1, size), below + 1);
    }

    private static void checkLevels(int levels, Place place) {
        if (levels > MAX_LEVELS) {
            throw place.error("groups and instances are nested more than " + MAX_LEVELS + " deep");
        }
    }
}
