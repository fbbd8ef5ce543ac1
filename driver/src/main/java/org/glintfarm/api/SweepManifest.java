package org.glintfarm.api;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Map;
import org.glintfarm.checkpoint.Output;
import org.glintfarm.document.Setting;
import org.glintfarm.farm.Failures;
import org.glintfarm.load.Sweep;
import org.glintfarm.load.SweepRow;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Vec3;
import org.glintfarm.storage.Location;
import org.jspecify.annotations.Nullable;

/**
 * The table beside a sweep's images: a line of JSON for each row, with its file, values and camera. JSON keeps matrices
 * whole, and no spreadsheet takes its text for a formula.
 */
record SweepManifest(Sweep sweep, Location images, @Nullable Region crop) {

    /** For {@code chair-####.png}, {@code chair-manifest.png.jsonl}. */
    Location file() {
        return images.parent().child(images.name().replaceAll("#+", "manifest") + ".jsonl");
    }

    /** An earlier job's would be wrong about the images that this one replaces. */
    void withdraw() {
        try {
            file().delete();
        } catch (IOException e) {
            throw Failures.cannotWrite(file(), e);
        }
    }

    void publish() {
        try {
            file().publish(this::write);
        } catch (IOException e) {
            throw Failures.cannotWrite(file(), e);
        }
    }

    private void write(OutputStream out) throws IOException {
        JsonGenerator json = new JsonFactory().setRootValueSeparator(null).createGenerator(out);
        for (int number : sweep.frames()) {
            Scene scene = sweep.scene(number);
            Region region = crop == null ? scene.picture().whole() : crop;
            json.writeStartObject();
            json.writeNumberField("row", number);
            json.writeStringField("file", Output.fileOf(images, number).name());
            json.writeNumberField("width", region.width());
            json.writeNumberField("height", region.height());
            writeCells(sweep.row(number), json);
            writeCamera(scene.camera(), scene.picture(), region, json);
            json.writeEndObject();
            json.writeRaw('\n');
        }
        json.flush();
    }

    private static void writeCells(SweepRow row, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("labels");
        for (Map.Entry<String, String> label : row.labels().entrySet()) {
            json.writeStringField(label.getKey(), label.getValue());
        }
        json.writeEndObject();
        json.writeObjectFieldStart("values");
        for (Map.Entry<String, Setting> value : row.settings().entrySet()) {
            json.writeFieldName(value.getKey());
            json.writeRawValue(value.getValue().valueAsJson());
        }
        json.writeEndObject();
    }

    /** The matrices have OpenCV's axes: x to the right, y down and z ahead. */
    private static void writeCamera(Camera camera, Picture picture, Region region, JsonGenerator json)
            throws IOException {
        Vec3 eye = camera.position();
        Vec3 ahead = camera.direction().unit();
        Vec3 right = ahead.cross(camera.up()).unit();
        Vec3 down = ahead.cross(right);
        Camera.Window window = camera.window();
        double fx = picture.width() / (window.right() - window.left());
        double fy = picture.height() / (window.top() - window.bottom());

        json.writeObjectFieldStart("camera");
        json.writeStringField("projection", camera.projection().name().toLowerCase(Locale.ROOT));
        writeVector("position", eye, json);
        writeVector("direction", ahead, json);
        writeVector("up", down.times(-1), json);
        writeMatrix("intrinsics", json, new double[][] {
            {fx, 0, -window.left() * fx - region.x()}, {0, fy, window.top() * fy - region.y()}, {0, 0, 1}
        });
        writeMatrix("worldToCamera", json, new double[][] {
            along(right, eye), along(down, eye), along(ahead, eye), {0, 0, 0, 1}
        });
        if (camera.lens().aperture() > 0) {
            json.writeNumberField("aperture", camera.lens().aperture());
            json.writeNumberField("focusDistance", camera.lens().focusDistance());
        }
        json.writeEndObject();
    }

    /** The matrix row that measures a point along an axis from the eye. */
    private static double[] along(Vec3 axis, Vec3 eye) {
        return new double[] {axis.x(), axis.y(), axis.z(), -axis.dot(eye)};
    }

    private static void writeVector(String name, Vec3 vector, JsonGenerator json) throws IOException {
        json.writeFieldName(name);
        writeNumbers(json, vector.x(), vector.y(), vector.z());
    }

    private static void writeMatrix(String name, JsonGenerator json, double[][] rows) throws IOException {
        json.writeArrayFieldStart(name);
        for (double[] row : rows) {
            writeNumbers(json, row);
        }
        json.writeEndArray();
    }

    private static void writeNumbers(JsonGenerator json, double... numbers) throws IOException {
        json.writeStartArray();
        for (double number : numbers) {
            json.writeNumber(number + 0.0); // adding zero turns -0 into 0
        }
        json.writeEndArray();
    }
}
