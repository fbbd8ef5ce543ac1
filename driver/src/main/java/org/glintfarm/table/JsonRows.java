package org.glintfarm.table;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.glintfarm.storage.BadInputException;
import org.jspecify.annotations.Nullable;

/** The objects in a slice of a JSON file, in an array or one after another, each as text for Spark to type. */
final class JsonRows implements TextTable.Records<String> {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .disable(JsonWriteFeature.WRITE_NAN_AS_STRINGS)
            .build();

    private final Slice slice;
    private final JsonParser parser;

    private JsonRows(Slice slice, Configuration settings) throws IOException {
        this.slice = slice;
        parser = FACTORY.createParser(slice.open(settings));
    }

    /** Any row may bring a new key, so this reads them all once. */
    static Dataset<Row> read(SparkSession spark, Listing listing) throws IOException {
        JavaRDD<String> objects = new TextTable(spark, listing).records(JsonRows::isLineByLine, JsonRows::new);
        Dataset<Row> rows =
                spark.read().option("mode", "FAILFAST").json(spark.createDataset(objects.rdd(), Encoders.STRING()));
        if (rows.columns().length == 0) {
            throw new BadInputException(listing.nameOf(listing.files().get(0)) + ": has no rows");
        }
        return rows;
    }

    private static boolean isLineByLine(String head) {
        List<String> lines = head.substring(0, head.lastIndexOf('\n') + 1)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        return !lines.isEmpty() && lines.stream().allMatch(line -> line.startsWith("{") && line.endsWith("}"));
    }

    @Override
    public @Nullable String next() throws IOException {
        try {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.START_OBJECT) {
                    return object();
                } else if (token.isScalarValue()) {
                    throw error("a row is an object, such as {\"x\": 1, \"y\": 2, \"z\": 3}");
                }
            }
            return null;
        } catch (JsonProcessingException e) {
            throw error("not JSON: " + e.getOriginalMessage().replaceFirst("(?s) \\((start marker|for ).*", ""));
        }
    }

    private String object() throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator copy = FACTORY.createGenerator(text)) {
            copy.writeStartObject();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                copy.copyCurrentStructure(parser);
            }
            for (Map.Entry<String, String> label : slice.labels().entrySet()) {
                copy.writeStringField(label.getKey(), label.getValue());
            }
            copy.writeEndObject();
        }
        return text.toString();
    }

    private RuntimeException error(String cause) {
        return slice.error(parser.currentLocation().getLineNr(), cause);
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
