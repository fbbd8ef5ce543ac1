package org.glintfarm.document;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.glintfarm.document.Node.Entry;
import org.glintfarm.document.Node.Items;
import org.glintfarm.document.Node.Mapping;
import org.glintfarm.document.Node.Text;

/**
 * Reads a scene from XML. Plain values are attributes and mappings are elements named by their key. The members of a
 * list, of "materials" and of "geometry" are elements named by their type; one without a type is an item or a key.
 */
final class XmlReader {
    private XmlReader() {}

    static Mapping read(InputStream in, String source) {
        Element scene = Element.read(in, source);
        if (!scene.is("scene")) {
            throw scene.place().error("the outermost element must be <scene>, not <" + scene.name() + ">");
        }
        Optional<String> version = scene.attribute("version");
        if (version.isEmpty()) {
            return ClassicXml.translate(scene);
        }
        if (!version.get().strip().matches("1(\\.0)?")) {
            throw scene.place().error("version must be 1, not " + Place.quote(version.get()));
        }
        return mapping(scene, List.of()).without("version");
    }

    static boolean isUntyped(String name) {
        return Vocabulary.isOneOf(name, "item", "key");
    }

    private static Mapping mapping(Element element, List<Entry> first) {
        List<Entry> entries = new ArrayList<>(first);
        entries.addAll(element.attributeEntries());
        for (Element child : element.children()) {
            Node value = Vocabulary.holdsNames(child.name()) ? named(child) : value(child);
            entries.add(new Entry(child.name(), value));
        }
        return Mapping.checked(element.place(), entries);
    }

    private static Node value(Element element) {
        if (Vocabulary.holdsList(element.name()) || holdsItems(element)) {
            return new Items(
                    element.place(),
                    members(element).stream().map(XmlReader::member).toList());
        }
        return mapping(element, List.of());
    }

    private static boolean holdsItems(Element element) {
        return !element.children().isEmpty() && element.children().get(0).is("item");
    }

    private static List<Element> members(Element collection) {
        collection.fields();
        return collection.children();
    }

    private static Node member(Element element) {
        if (!isUntyped(element.name())) {
            return mapping(element, List.of(new Entry("type", new Text(element.place(), element.name()))));
        }
        Node node = value(element);
        if (element.is("item")
                && node instanceof Mapping mapping
                && mapping.entries().size() == 1) {
            return Objects.requireNonNullElse(mapping.get("value"), node);
        }
        return node;
    }

    private static Mapping named(Element section) {
        List<Entry> entries = new ArrayList<>();
        for (Element child : members(section)) {
            String name = child.attribute("name")
                    .orElseThrow(() -> child.place().error("<" + child.name() + "> needs a \"name\""));
            Map<String, String> rest = new LinkedHashMap<>(child.attributes());
            rest.keySet().removeIf("name"::equalsIgnoreCase);
            entries.add(new Entry(name, member(new Element(child.place(), child.name(), rest, child.children()))));
        }
        return Mapping.checked(section.place(), entries);
    }
}
