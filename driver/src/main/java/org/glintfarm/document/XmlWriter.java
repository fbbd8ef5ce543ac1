package org.glintfarm.document;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.glintfarm.document.Node.Entry;
import org.glintfarm.document.Node.Mapping;
import org.glintfarm.document.Node.Text;

/** Writes the XML that {@link XmlReader} reads. */
final class XmlWriter {
    private static final Pattern NAME = Pattern.compile("[A-Za-z_][\\w.-]*");

    private final StringBuilder out = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");

    private XmlWriter() {}

    static String write(Mapping root) {
        XmlWriter writer = new XmlWriter();
        writer.write(element("scene", Map.of("version", "1"), root), 0);
        return writer.out.toString();
    }

    private static Element element(String name, Map<String, String> first, Node node) {
        Map<String, String> attributes = new LinkedHashMap<>(first);
        List<Element> children = new ArrayList<>();
        if (node instanceof Mapping mapping) {
            for (Entry entry : mapping.entries()) {
                String key = entry.key();
                if (!NAME.matcher(key).matches() || first.containsKey(key.toLowerCase(Locale.ROOT))) {
                    throw entry.place().error("unknown key " + Place.quote(key));
                }
                if (Vocabulary.holdsNames(key) && entry.value() instanceof Mapping named) {
                    children.add(named(key, named));
                } else if (Literals.canSpell(entry.value()) && !Vocabulary.holdsList(key)) {
                    attributes.put(key, Literals.spell(entry.value()));
                } else {
                    children.add(element(key, Map.of(), entry.value()));
                }
            }
        } else {
            new Value(name, node).items(name).forEach(item -> children.add(member(name, Map.of(), item.node())));
        }
        return new Element(node.place(), name, attributes, children);
    }

    private static Element named(String section, Mapping mapping) {
        List<Element> members = mapping.entries().stream()
                .map(entry -> member(section, Map.of("name", entry.key()), entry.value()))
                .toList();
        return new Element(mapping.place(), section, Map.of(), members);
    }

    private static Element member(String collection, Map<String, String> first, Node node) {
        if (Literals.canSpell(node)) {
            return element("item", first, new Mapping(node.place(), List.of(new Entry("value", node))));
        }
        if (node instanceof Mapping mapping
                && (Vocabulary.holdsList(collection) || Vocabulary.holdsNames(collection))
                && mapping.get("type") instanceof Text type
                && NAME.matcher(type.value()).matches()
                && !XmlReader.isUntyped(type.value())) {
            return element(type.value(), first, mapping.without("type"));
        }
        return element(collection.equalsIgnoreCase("keys") ? "key" : "item", first, node);
    }

    // By hand, since the JDK's writer neither indents nor protects line breaks in attributes.
    private void write(Element element, int depth) {
        String indent = "  ".repeat(depth);
        out.append(indent).append('<').append(element.name());
        element.attributes().forEach((key, text) -> {
            out.append(' ').append(key).append("=\"");
            text.codePoints().forEach(character -> escape(character, element.place()));
            out.append('"');
        });
        if (element.children().isEmpty()) {
            out.append("/>\n");
            return;
        }
        out.append(">\n");
        element.children().forEach(child -> write(child, depth + 1));
        out.append(indent).append("</").append(element.name()).append(">\n");
    }

    private void escape(int character, Place place) {
        switch (character) {
            case '&' -> out.append("&amp;");
            case '<' -> out.append("&lt;");
            case '"' -> out.append("&quot;");
            case '\t', '\n', '\r' -> out.append("&#").append(character).append(';');
            default -> {
                boolean halfOfPair = Character.getType(character) == Character.SURROGATE;
                if (character < ' ' || halfOfPair || character == 0xFFFE || character == 0xFFFF) {
                    throw place.error(String.format(Locale.ROOT, "XML can't hold the character U+%04X", character));
                }
                out.appendCodePoint(character);
            }
        }
    }
}
