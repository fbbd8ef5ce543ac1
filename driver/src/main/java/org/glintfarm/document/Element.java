package org.glintfarm.document;

import static javax.xml.stream.XMLStreamConstants.DTD;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An XML element, before either spelling of a scene gives it meaning. No DTD or entity is ever read. */
record Element(Place place, String name, Map<String, String> attributes, List<Element> children) {
    static Element read(InputStream in, String source) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(in);
            while (reader.next() != START_ELEMENT) {
                if (reader.getEventType() == DTD) {
                    throw here(reader, source).error("a scene may not have a DOCTYPE; remove it");
                }
            }
            Element root = read(reader, here(reader, source), 1);
            while (reader.hasNext()) {
                reader.next();
            }
            return root;
        } catch (XMLStreamException e) {
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNumber();
            String cause = String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
            throw new Place(source, line, 0).error("not valid XML: " + cause);
        }
    }

    private static Element read(XMLStreamReader reader, Place place, int depth) throws XMLStreamException {
        Node.checkDepth(depth, place);
        String name = reader.getLocalName();
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int index = 0; index < reader.getAttributeCount(); index++) {
            // Attributes of other namespaces, such as xsi:schemaLocation, speak to other programs.
            if (reader.getAttributeName(index).getPrefix().isEmpty()) {
                attributes.put(reader.getAttributeLocalName(index), reader.getAttributeValue(index));
            }
        }
        List<Element> children = new ArrayList<>();
        // The reader knows where an event ends, so a tag starts at the place of the event before it.
        Place start = here(reader, place.source());
        while (reader.next() != END_ELEMENT) {
            if (reader.isStartElement()) {
                children.add(read(reader, start, depth + 1));
            } else if (reader.isCharacters() && !reader.getText().isBlank()) {
                throw start.error("<" + name + "> holds the text "
                        + Place.quote(reader.getText().strip()) + "; values go in attributes");
            }
            start = here(reader, place.source());
        }
        return new Element(place, name, attributes, children);
    }

    private static Place here(XMLStreamReader reader, String source) {
        return new Place(source, reader.getLocation().getLineNumber(), 0);
    }

    boolean is(String other) {
        return name.equalsIgnoreCase(other);
    }

    Optional<String> attribute(String key) {
        return attributes.keySet().stream()
                .filter(key::equalsIgnoreCase)
                .findFirst()
                .map(attributes::get);
    }

    List<Node.Entry> attributeEntries() {
        List<Node.Entry> entries = new ArrayList<>();
        attributes.forEach((key, text) -> entries.add(new Node.Entry(key, Literals.parse(key, text, place))));
        return entries;
    }

    /** The attributes, which may be none but these. */
    Fields fields(String... keys) {
        return new Fields("<" + name + ">", new Node.Mapping(place, attributeEntries())).allow(keys);
    }
}
