package org.glintfarm.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.glintfarm.document.Node.Entry;
import org.glintfarm.document.Node.Flag;
import org.glintfarm.document.Node.Items;
import org.glintfarm.document.Node.Mapping;
import org.glintfarm.document.Node.Numeral;
import org.glintfarm.document.Node.Text;

/** Reads JSON, with comments and trailing commas. A key whose value is null counts as left out. */
final class JsonReader {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
            // Read only so that NaN is refused under its key's name.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    /** What Jackson's messages say to programmers. */
    private static final String JARGON =
            "(?s): enable `.*| \\((for \\w+ starting|start marker) at .*|, from `.*`|: expected a valid value.*| \\(code \\d+[^)]*\\)|\\R.*";

    private final JsonParser parser;
    private final Function<JsonLocation, Place> places;

    private JsonReader(JsonParser parser, Function<JsonLocation, Place> places) {
        this.parser = parser;
        this.places = places;
    }

    static Node read(InputStream in, String source) throws IOException {
        try (JsonParser parser = JSON.createParser(in)) {
            return new JsonReader(parser, at -> new Place(source, at.getLineNr(), at.getColumnNr())).whole();
        }
    }

    /** Reads a value that stands within an option or an attribute. */
    static Node read(String text, Place place) {
        try (JsonParser parser = JSON.createParser(text)) {
            return new JsonReader(parser, at -> place).whole();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Node whole() throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw here().error("the file is empty");
            }
            Node root = value(1);
            if (parser.nextToken() != null) {
                throw here().error("there is more after the closing bracket");
            }
            return root;
        } catch (JsonProcessingException e) {
            Place place = places.apply(e.getLocation() == null ? parser.currentLocation() : e.getLocation());
            String cause = e instanceof JsonEOFException
                    ? "it ends before every bracket and quote is closed"
                    : e.getOriginalMessage().replaceAll(JARGON, "");
            throw place.error("not valid JSON: " + cause);
        }
    }

    private Node value(int depth) throws IOException {
        Place place = here();
        Node.checkDepth(depth, place);
        return switch (parser.currentToken()) {
            case START_OBJECT -> mapping(place, depth);
            case START_ARRAY -> items(place, depth);
            case VALUE_STRING -> new Text(place, parser.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new Numeral(place, parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> new Flag(place, parser.getBooleanValue());
            default -> throw place.error("expected a value, not null");
        };
    }

    private Mapping mapping(Place place, int depth) throws IOException {
        List<Entry> entries = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            Place keyPlace = here();
            String key = parser.currentName();
            if (parser.nextToken() != JsonToken.VALUE_NULL) {
                entries.add(new Entry(keyPlace, key, value(depth + 1)));
            }
        }
        return Mapping.checked(place, entries);
    }

    private Items items(Place place, int depth) throws IOException {
        List<Node> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(depth + 1));
        }
        return new Items(place, items);
    }

    private Place here() {
        return places.apply(parser.currentTokenLocation());
    }
}
