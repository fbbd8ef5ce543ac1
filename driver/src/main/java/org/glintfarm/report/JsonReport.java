package org.glintfarm.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.RecordComponent;
import java.util.List;

/** Writes a report as JSON, with its records' names. An ObjectMapper would add a fifth of a second to the job. */
public final class JsonReport {
    private JsonReport() {}

    public static void write(JobReport report, OutputStream out) throws IOException {
        JsonGenerator json = new JsonFactory().createGenerator(out).useDefaultPrettyPrinter();
        try {
            write(report, json);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        json.writeRaw('\n');
        json.flush();
    }

    private static void write(Object value, JsonGenerator json) throws IOException, ReflectiveOperationException {
        if (value instanceof Record) {
            json.writeStartObject();
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                json.writeFieldName(component.getName());
                write(component.getAccessor().invoke(value), json);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(item, json);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }
}
