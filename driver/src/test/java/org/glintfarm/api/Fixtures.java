package org.glintfarm.api;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.hadoop.conf.Configuration;
import org.glintfarm.document.Document;
import org.glintfarm.load.Shot;
import org.glintfarm.scene.Scene;
import org.glintfarm.storage.Storage;
import org.glintfarm.tile.Stage;
import org.glintfarm.tile.Tile;

/** Small scenes, and the pictures that the tracer gives for them with no farm in between. */
public final class Fixtures {
    public static final Storage STORAGE = new Storage(Configuration::new);

    /** The ball rests until frame 3, and then moves until frame 6. */
    private static final String MOVING =
            "{\"keys\": [{\"frame\": 3, \"value\": [0, 1, 0]}, {\"frame\": 6, \"value\": [1.5, 1, 0]}]}";

    private Fixtures() {}

    public static Path still(Path folder) throws IOException {
        return write(folder, "", "[0, 1, 0]");
    }

    public static Path animation(Path folder) throws IOException {
        return write(folder, "\"animation\": {\"start\": 1, \"end\": 6, \"fps\": 12},", MOVING);
    }

    static void writeModel(Path file, double height) throws IOException {
        Files.writeString(file, "v -3 0 0\nv -1 0 0\nv -2 " + height + " 0\nf 1 2 3\n");
    }

    private static Path write(Path folder, String animation, String center) throws IOException {
        writeModel(folder.resolve("sail.obj"), 2);
        return Files.writeString(folder.resolve("scene.json"), """
                { %s
                  "image": {"width": 100, "height": 60},
                  "render": {"sampler": "sobol", "samples": 2},
                  "camera": {"position": [0, 2, 7], "lookAt": [0, 1, 0], "fov": 40},
                  "background": [0.1, 0.2, 0.4],
                  "materials": {"clay": {"type": "matte", "color": [0.8, 0.5, 0.3]}},
                  "lights": [{"type": "point", "position": [4, 8, 5]}],
                  "objects": [
                    {"type": "sphere", "center": %s, "radius": 1,
                     "material": {"type": "phong", "diffuse": 0.3, "reflection": 0.5}},
                    {"type": "mesh", "file": "sail.obj", "material": "clay"},
                    {"type": "plane", "point": [0, 0, 0], "normal": [0, 1, 0], "material": "clay"}
                  ]
                }
                """.formatted(animation, center));
    }

    public static Scene scene(RenderRequest request, int frame) {
        Document document = Document.read(STORAGE.locate(request.scene()));
        for (String override : request.overrides()) {
            document = document.with(override);
        }
        return Shot.of(document, request.options()).scene(frame);
    }

    /** In one piece, on this thread. */
    public static Tile traced(RenderRequest request, int frame) {
        Scene scene = scene(request, frame);
        return Stage.of(scene).render(request.crop() == null ? scene.picture().whole() : request.crop(), () -> false);
    }

    /** Read by the JDK, not by our own code. */
    public static byte[] pixels(Path file) throws IOException {
        BufferedImage image = ImageIO.read(file.toFile());
        int[] samples = image.getRaster().getPixels(0, 0, image.getWidth(), image.getHeight(), (int[]) null);
        byte[] rgb = new byte[samples.length];
        for (int i = 0; i < rgb.length; i++) {
            rgb[i] = (byte) samples[i];
        }
        return rgb;
    }

    public static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
