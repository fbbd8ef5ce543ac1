package org.glintfarm.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.glintfarm.document.Document;
import org.glintfarm.image.Comparison;
import org.glintfarm.image.Pixels;
import org.glintfarm.load.Shot;
import org.glintfarm.load.ShotOptions;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Scene;
import org.glintfarm.storage.Location;
import org.glintfarm.storage.Storage;
import org.glintfarm.tile.Stage;

/** A small scene with a mirror, glass and a moving ball, and its pixels as the tracer gives them without any farm. */
final class Sample {
    private static final String SCENE = """
            {
              "image": {"width": 150, "height": 100},
              "render": {"samples": 2},
              %s
              "camera": {"position": [0, 2, 6], "lookAt": [0, 1, 0], "fov": 40},
              "background": [0.1, 0.2, 0.4],
              "lights": [{"type": "point", "position": [4, 8, 5]}],
              "objects": [
                {"type": "plane", "point": [0, 0, 0], "normal": [0, 1, 0],
                 "material": {"type": "phong", "diffuse": 0.6, "reflection": 0.3}},
                {"type": "mesh", "file": "wedge.obj", "material": {"type": "matte", "color": [0.9, 0.3, 0.1]}},
                {"type": "sphere", "radius": 1,
                 "center": {"keys": [{"frame": 1, "value": [-1, 1, 0]}, {"frame": 40, "value": [2, 1, 1]}]},
                 "material": {"type": "phong", "specular": 0.5, "reflection": 0.1, "transmission": 0.8, "ior": 1.5}}
              ]
            }
            """;
    private static final String WEDGE = "v -3 0 -2\nv 3 0 -2\nv 0 3 -3\nv 0 0 -1\nf 1 4 3\nf 4 2 3\n";
    private static final Storage STORAGE = new Storage(Configuration::new);

    private Sample() {}

    /** Writes still.json, film.json (frames 1 to 40) and their mesh. */
    static void writeTo(Location folder) throws IOException {
        Map<String, String> files = Map.of(
                "still.json", SCENE.replace("%s", ""),
                "film.json", SCENE.replace("%s", "\"animation\": {\"start\": 1, \"end\": 40, \"fps\": 10},"),
                "wedge.obj", WEDGE);
        for (Map.Entry<String, String> file : files.entrySet()) {
            folder.child(file.getKey()).publish(out -> out.write(file.getValue().getBytes(UTF_8)));
        }
    }

    static Location locate(Path path) {
        return locate(path.toString());
    }

    static Location locate(String name) {
        return STORAGE.locate(name);
    }

    static void assertShows(Location picture, Location scene, int frame, ShotOptions options) {
        Scene bound = Shot.of(Document.read(scene), options).scene(frame);
        Region whole = bound.picture().whole();
        Pixels expected = new Pixels(
                whole.width(),
                whole.height(),
                Stage.of(bound).render(whole, () -> false).pixels());
        assertThat(new Comparison(Pixels.read(picture), expected).differingPixels())
                .as("wrong pixels in %s", picture)
                .isZero();
    }

    static JsonNode report(Path folder) throws IOException {
        return new ObjectMapper().readTree(folder.resolve("report.json").toFile());
    }
}
