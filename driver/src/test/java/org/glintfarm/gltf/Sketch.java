package org.glintfarm.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.glintfarm.model.CompanionFiles;
import org.glintfarm.model.Model;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Mesh;
import org.glintfarm.storage.Storage;

/** Writes a small glTF file and reads it back. Its JSON may be written with single quotes. */
final class Sketch {
    static final String TRIANGLE = "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}]";
    private static final Storage STORAGE = new Storage(Configuration::new);

    final List<String> warnings = new ArrayList<>();
    private final ByteBuffer data = ByteBuffer.allocate(1 << 12).order(ByteOrder.LITTLE_ENDIAN);
    private final List<String> accessors = new ArrayList<>();
    private final List<String> views = new ArrayList<>();
    private final Path folder;

    /** Accessor 0, in view 0, has the corners of a triangle: the origin, x and y. */
    Sketch(Path folder) {
        this.folder = folder;
        floats("VEC3", 3, 0, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    Sketch floats(String type, int count, double... values) {
        int start = data.position();
        Arrays.stream(values).forEach(value -> data.putFloat((float) value));
        view(start, "");
        return accessor("'bufferView': %d, 'componentType': 5126, 'type': '%s', 'count': %d"
                .formatted(views.size() - 1, type, count));
    }

    /** A view without an accessor. */
    Sketch bytes(String more, int... values) {
        int start = data.position();
        Arrays.stream(values).forEach(value -> data.put((byte) value));
        view(start, more);
        return this;
    }

    Sketch accessor(String keys) {
        accessors.add("{" + keys + "}");
        return this;
    }

    Model read(String keys) throws IOException {
        return read(write(keys), Optional.empty());
    }

    Path write(String keys) throws IOException {
        String encoded = Base64.getEncoder().encodeToString(Arrays.copyOf(data.array(), data.position()));
        String json =
                "{'asset': {'version': '2.0'}, 'accessors': %s, 'bufferViews': %s, 'buffers': [{'byteLength': %d, 'uri': 'data:;base64,%s'}], %s}"
                        .formatted(accessors, views, data.position(), encoded, keys);
        return Files.write(folder.resolve("model.gltf"), json.replace('\'', '"').getBytes(UTF_8));
    }

    Model read(Path file, Optional<String> clip) throws IOException {
        CompanionFiles companions = new CompanionFiles(input -> {}, warnings::add);
        Model model = Gltf.read(STORAGE.locate(file.toString()), companions, clip);
        companions.reportMissing(false);
        return model;
    }

    static Bounds bounds(Model model, double seconds) {
        return model.pieces().stream()
                .map(piece -> piece.shape().at(seconds).bounds(piece.transform().at(seconds)))
                .reduce(Bounds.EMPTY, Bounds::union);
    }

    static int triangles(Model model) {
        return model.pieces().stream()
                .mapToInt(piece -> piece.shape().at(0).primitiveCount())
                .sum();
    }

    static Mesh mesh(Model model, double seconds) {
        return (Mesh) model.pieces().get(0).shape().at(seconds);
    }

    private void view(int start, String more) {
        views.add(
                "{'buffer': 0, 'byteOffset': %d, 'byteLength': %d%s}".formatted(start, data.position() - start, more));
    }
}
