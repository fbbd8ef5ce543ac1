package org.glintfarm.document;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.glintfarm.document.Node.Entry;
import org.glintfarm.document.Node.Items;
import org.glintfarm.document.Node.Mapping;
import org.glintfarm.document.Node.Numeral;
import org.glintfarm.document.Node.Text;

/** Translates the classic form, a {@code <scene>} without a version, into today's tree. */
final class ClassicXml {
    private static final double DEFAULT_FOV = 60;
    private static final double SHININESS = 32;
    private static final List<String> WRAPPERS = List.of("lights", "objects", "planes", "spheres", "triangles");
    private static final List<String> MEMBERS = List.of("resolution", "camera", "light", "plane", "sphere", "triangle");

    private final List<Element> members = new ArrayList<>();

    private ClassicXml() {}

    static Mapping translate(Element scene) {
        ClassicXml classic = new ClassicXml();
        classic.unwrap(scene);
        return classic.scene(new Element(scene.place(), scene.name(), Map.of(), classic.members));
    }

    private void unwrap(Element wrapper) {
        wrapper.fields();
        for (Element child : wrapper.children()) {
            if (WRAPPERS.stream().anyMatch(child::is)) {
                unwrap(child);
            } else if (MEMBERS.stream().anyMatch(child::is)) {
                members.add(child);
            } else {
                List<String> known =
                        Stream.concat(MEMBERS.stream(), WRAPPERS.stream()).toList();
                throw child.place()
                        .error(Spelling.unknown("element", child.name(), known)
                                + " (a <scene> without version=\"1\" is read as the classic form)");
            }
        }
    }

    private Mapping scene(Element scene) {
        Place place = scene.place();
        List<Entry> image = leaf(optional(scene, "resolution")).attributeEntries();
        image.add(text("encoding", "linear", place));
        List<Element> lights = all(scene, "light");
        List<Node> objects = members.stream()
                .filter(member -> Vocabulary.isOneOf(member.name(), "plane", "sphere", "triangle"))
                .map(ClassicXml::object)
                .toList();
        return mapping(
                place,
                new Entry("image", new Mapping(place, image)),
                new Entry("render", mapping(place, text("sampler", "center", place))),
                new Entry("camera", camera(optional(scene, "camera"))),
                new Entry(
                        "lights",
                        new Items(
                                place,
                                lights.stream()
                                        .map(light -> light(light, lights.size()))
                                        .toList())),
                new Entry("objects", new Items(place, objects)));
    }

    private static Node camera(Element camera) {
        Place place = camera.place();
        allowChildren(camera, "specs").fields();
        return mapping(
                place,
                new Entry("position", numbers(place, 0, 0, 0)),
                new Entry("direction", numbers(place, 0, 0, -1)),
                new Entry(
                        "fov",
                        leaf(optional(camera, "specs"))
                                .fields("fov")
                                .get("fov", DEFAULT_FOV)
                                .node()));
    }

    /** The lights share one light's strength, since the classic viewer scaled each picture to its brightest pixel. */
    private static Node light(Element light, int lightCount) {
        Place place = light.place();
        allowChildren(light, "position", "color").fields();
        return mapping(
                place,
                text("type", "point", place),
                vector(light, "position"),
                new Entry("color", colour(light, 1)),
                new Entry("intensity", new Numeral(place, 1.0 / lightCount)));
    }

    private static Node object(Element object) {
        Place place = object.place();
        String type = object.name().toLowerCase(Locale.ROOT);
        List<Entry> entries = new ArrayList<>(List.of(text("type", type, place)));
        switch (type) {
            case "sphere" -> {
                Fields attributes =
                        allowChildren(object, "center", "color", "specs").fields("radius");
                entries.add(vector(object, "center"));
                entries.add(new Entry("radius", attributes.get("radius").node()));
            }
            case "plane" -> {
                allowChildren(object, "point", "normal", "color", "specs").fields();
                entries.add(vector(object, "point"));
                entries.add(vector(object, "normal"));
            }
            default -> {
                allowChildren(object, "point", "color", "specs").fields();
                List<Node> points =
                        all(object, "point").stream().map(ClassicXml::vector).toList();
                entries.add(new Entry("points", new Items(place, points)));
            }
        }
        entries.add(new Entry("material", material(object)));
        return new Mapping(place, entries);
    }

    private static Node material(Element object) {
        Element element = leaf(required(object, "specs"));
        Place place = element.place();
        Fields specs = element.fields("ref", "diff", "ambi", "spec");
        return mapping(
                place,
                text("type", "phong", place),
                new Entry("ambient", colour(object, specs.get("ambi", 0).nonNegative())),
                new Entry("diffuse", colour(object, specs.get("diff", 0).nonNegative())),
                new Entry("specular", colour(object, specs.get("spec", 0).nonNegative())),
                new Entry("shininess", new Numeral(place, SHININESS)),
                new Entry("reflection", new Numeral(place, specs.get("ref", 0).nonNegative())));
    }

    private static Node colour(Element owner, double factor) {
        Element element = leaf(required(owner, "color"));
        Fields channels = element.fields("r", "g", "b");
        // In decimal, so that a converted file says 0.09 and not 0.09000000000000001.
        double[] scaled = Stream.of("r", "g", "b")
                .map(channel -> BigDecimal.valueOf(channels.get(channel).nonNegative()))
                .mapToDouble(level -> level.multiply(BigDecimal.valueOf(factor)).doubleValue())
                .toArray();
        return numbers(element.place(), scaled);
    }

    private static Entry vector(Element owner, String name) {
        return new Entry(name, vector(required(owner, name)));
    }

    private static Node vector(Element element) {
        Fields axes = leaf(element).fields("x", "y", "z");
        return numbers(
                element.place(),
                axes.get("x").number(),
                axes.get("y").number(),
                axes.get("z").number());
    }

    private static Element leaf(Element element) {
        return allowChildren(element);
    }

    private static Element allowChildren(Element element, String... names) {
        for (Element child : element.children()) {
            if (!Vocabulary.isOneOf(child.name(), names)) {
                throw child.place()
                        .error(Spelling.unknown("<" + element.name() + "> element", child.name(), List.of(names)));
            }
        }
        return element;
    }

    private static List<Element> all(Element owner, String name) {
        return owner.children().stream().filter(child -> child.is(name)).toList();
    }

    private static Element required(Element owner, String name) {
        List<Element> found = all(owner, name);
        if (found.isEmpty()) {
            throw owner.place().error("<" + owner.name() + "> needs <" + name + ">");
        }
        if (found.size() > 1) {
            throw found.get(1).place().error("<" + name + "> is given twice");
        }
        return found.get(0);
    }

    private static Element optional(Element owner, String name) {
        return all(owner, name).isEmpty()
                ? new Element(owner.place(), name, Map.of(), List.of())
                : required(owner, name);
    }

    private static Mapping mapping(Place place, Entry... entries) {
        return new Mapping(place, List.of(entries));
    }

    private static Entry text(String key, String value, Place place) {
        return new Entry(key, new Text(place, value));
    }

    private static Node numbers(Place place, double... values) {
        return new Items(
                place,
                Arrays.stream(values)
                        .<Node>mapToObj(value -> new Numeral(place, value))
                        .toList());
    }
}
