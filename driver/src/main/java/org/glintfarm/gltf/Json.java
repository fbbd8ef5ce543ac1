package org.glintfarm.gltf;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.glintfarm.document.Place;
import org.glintfarm.storage.BadInputException;

/** Binds a file's JSON to jgltf's classes, and its extensions to ours. */
final class Json {
    /** Fills fields, since jgltf's setters refuse what exporters write: an empty list, or a rotation of 1.0000001. */
    private static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)
            .visibility(PropertyAccessor.SETTER, JsonAutoDetect.Visibility.NONE)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.SKIP, Nulls.FAIL))
            .disable(MapperFeature.INFER_PROPERTY_MUTATORS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private Json() {}

    static GlTF read(ByteBuffer text, Pointer root) {
        JsonNode tree = parse(text, root);
        String version = tree.path("asset").path("version").asText();
        if (version.isEmpty()) {
            throw root.error("not a glTF file: it has no asset.version");
        }
        if (!version.equals("2") && !version.startsWith("2.")) {
            throw wrongVersion(root, version);
        }
        return bind(tree, GlTF.class, root);
    }

    static BadInputException wrongVersion(Pointer root, String version) {
        return root.error("its glTF version is " + Place.quote(version) + "; export it as glTF 2.0");
    }

    static <T> Optional<T> extension(GlTFProperty owner, String name, Class<T> type, Pointer at) {
        return Optional.ofNullable(owner.getExtensions())
                .map(extensions -> extensions.get(name))
                .map(value -> bind(
                        MAPPER.valueToTree(value), type, at.key("extensions").key(name)));
    }

    private static JsonNode parse(ByteBuffer text, Pointer root) {
        try {
            return MAPPER.readTree(text.array(), text.arrayOffset(), text.limit());
        } catch (IOException e) {
            JsonLocation at = e instanceof JsonProcessingException syntax ? syntax.getLocation() : null;
            Place place = at == null ? Place.of(root) : new Place(root.file(), at.getLineNr(), at.getColumnNr());
            throw place.error("not a glTF file, or one that is damaged or cut short: its JSON is not valid");
        }
    }

    private static <T> T bind(JsonNode tree, Class<T> type, Pointer at) {
        try {
            return at.required(MAPPER.treeToValue(tree, type), "value");
        } catch (JsonProcessingException e) {
            StringBuilder path = new StringBuilder(at.path());
            if (e instanceof JsonMappingException mapping) {
                for (JsonMappingException.Reference step : mapping.getPath()) {
                    String key = step.getFieldName();
                    path.append(key == null ? "[" + step.getIndex() + "]" : "." + key.replaceAll("\\W", "?"));
                }
            }
            throw new Pointer(at.file(), path.toString().replaceFirst("^\\.", ""))
                    .error("not the kind or size of value that glTF has here");
        }
    }
}
