package org.glintfarm.load;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Place;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;

/** Binds "objects" and the named "geometry" that instances among them refer to. */
final class Parts {

    private final Timeline timeline;
    private final Materials materials;
    private final Models models;
    private final ModelParts modelParts;
    private final ModelFiles files;
    private final Names geometry;
    private final Map<String, Part> bound = new HashMap<>();
    private final Set<String> beingBound = new HashSet<>();

    Parts(
            Value geometrySection,
            Timeline timeline,
            Materials materials,
            Models models,
            ModelParts modelParts,
            ModelFiles files) {
        this.files = files;
        this.modelParts = modelParts;
        this.timeline = timeline;
        this.materials = materials;
        this.models = models;
        geometry = new Names("geometry", geometrySection);
    }

    /** All of the scene's objects as one group. Geometry that nothing uses is checked too. */
    Part root(Value objects) {
        Part root = Part.group(
                objects.node().place(),
                new Part.Label("group", ""),
                Transforms.NONE,
                OptionalInt.empty(),
                members(objects, 0),
                Rig.NONE);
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
            case "spheres" ->
                Stream.concat(Stream.of("file", "radius"), TableRows.KEYS.stream())
                        .toList();
            case "instances" ->
                Stream.concat(Stream.of("geometry"), TableRows.KEYS.stream()).toList();
            case "model" -> ModelParts.KEYS;
            case "floor" -> List.of();
            case "group" -> List.of("objects");
            default -> List.of("geometry");
        };
    }

    private Part bind(Value value, int level) {
        Place place = value.node().place();
        Part.checkLevels(level, place);
        String type = value.fields()
                .named("object")
                .type(
                        "sphere",
                        "plane",
                        "triangle",
                        "polygon",
                        "cone",
                        "mesh",
                        "spheres",
                        "model",
                        "floor",
                        "group",
                        "instance",
                        "instances");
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
            case "group" ->
                Part.group(place, label, transform, material, members(object.get("objects"), level), Rig.NONE);
            case "model" -> {
                ModelParts.Contents model = modelParts.bind(object);
                yield Part.group(place, label, transform, material, model.pieces(), model.rig());
            }
            case "floor" ->
                Part.leaf(
                        place,
                        label,
                        transform,
                        OptionalInt.of(material.orElseGet(() -> materials.placeOf(Floor.MATERIAL))),
                        Floor.SHAPE);
            case "instance", "instances" -> {
                Value reference = object.get("geometry");
                String name = geometry.resolve(reference);
                Part shared = named(name, reference, level);
                Part group = Part.group(
                        place,
                        label.name().isEmpty() ? new Part.Label(type, name) : label,
                        transform,
                        material,
                        List.of(material.isPresent() ? shared.withoutMaterial() : shared),
                        Rig.NONE);
                yield type.equals("instance") ? group : new TableInstances(object, files).copy(group, object, timeline);
            }
            default -> Part.leaf(place, label, transform, material, shape(type, object));
        };
    }

    private Varying<Optional<Shape>> shape(String type, Fields object) {
        Value own =
                object.without("name").without("material").without("transform").asValue();
        if (TableRows.isNamedBy(object)) {
            return new TableSpheres(object, files).bind(own, timeline);
        }
        TableRows.KEYS.stream()
                .flatMap(key -> object.find(key).stream())
                .findFirst()
                .ifPresent(key -> {
                    throw key.error("\"" + key.name() + "\" needs a \"table\" or \"sql\"");
                });
        return timeline.bind(
                own,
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
}
