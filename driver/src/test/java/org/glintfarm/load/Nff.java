package org.glintfarm.load;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Converts Eric Haines's Neutral File Format to a scene that keeps the conditions of his published ray counts. */
final class Nff {
    /** One ray for each corner of 512 x 512 pixels. */
    private static final int RAYS_ACROSS = 513;

    private final Iterator<String> words;
    private final Map<String, Object> camera = new HashMap<>();
    private final List<Object> lights = new ArrayList<>();
    private final List<Object> objects = new ArrayList<>();
    private final Map<Object, StringBuilder> patches = new LinkedHashMap<>();
    private Object material = Map.of();

    private Nff(String text) {
        words = Pattern.compile("\\s+").splitAsStream(text.strip()).iterator();
    }

    static Path convert(Path source, Path folder) throws IOException {
        Nff nff = new Nff(Files.readString(source));
        while (nff.words.hasNext()) {
            nff.entity(nff.words.next());
        }
        for (Map.Entry<Object, StringBuilder> patch : nff.patches.entrySet()) {
            Path file = Files.writeString(folder.resolve(nff.objects.size() + ".obj"), patch.getValue());
            nff.objects.add(Map.of("type", "mesh", "file", file.toString(), "material", patch.getKey()));
        }
        Path scene = folder.resolve("scene.json");
        new ObjectMapper()
                .writeValue(
                        scene.toFile(),
                        Map.of(
                                "image", Map.of("width", RAYS_ACROSS, "height", RAYS_ACROSS),
                                "render", Map.of("sampler", "center", "maxBounces", 4),
                                "camera", nff.camera,
                                "lights", nff.lights,
                                "objects", nff.objects));
        return scene;
    }

    private void entity(String keyword) {
        switch (keyword) {
            case "v" -> {}
            case "b" -> numbers(3);
            case "hither" -> numbers(1);
            case "resolution" -> numbers(2);
            case "from" -> camera.put("position", numbers(3));
            case "at" -> camera.put("lookAt", numbers(3));
            case "up" -> camera.put("up", numbers(3));
            case "angle" -> {
                // The angle lies between the outermost rays, which are half a pixel inside our window.
                double edge = Math.tan(Math.toRadians(number() / 2)) * RAYS_ACROSS / (RAYS_ACROSS - 1);
                camera.put("fov", 2 * Math.toDegrees(Math.atan(edge)));
            }
            case "l" -> lights.add(Map.of("type", "point", "position", numbers(3)));
            case "f" -> material = material(numbers(8));
            case "s" ->
                objects.add(Map.of("type", "sphere", "center", numbers(3), "radius", number(), "material", material));
            case "c" ->
                objects.add(Map.of(
                        "type",
                        "cone",
                        "base",
                        numbers(3),
                        "baseRadius",
                        number(),
                        "apex",
                        numbers(3),
                        "apexRadius",
                        number(),
                        "material",
                        material));
            case "p" -> {
                long corners = (long) number();
                objects.add(Map.of(
                        "type",
                        "polygon",
                        "points",
                        Stream.generate(() -> numbers(3)).limit(corners).toList(),
                        "material",
                        material));
            }
            case "pp" -> patch();
            default -> throw new IllegalArgumentException(keyword);
        }
    }

    /** In the tables every transmitter spawns a reflection ray, even one whose Ks is 0. */
    private static Object material(double[] fill) {
        double transmission = fill[6];
        return Map.of(
                "type",
                "phong",
                "diffuse",
                fill[3],
                "reflection",
                transmission > 0 ? Math.max(0.1, fill[4]) : fill[4],
                "transmission",
                transmission,
                "ior",
                transmission > 0 ? fill[7] : 1);
    }

    private void patch() {
        assertThat(number()).isEqualTo(3);
        StringBuilder obj = patches.computeIfAbsent(material, unused -> new StringBuilder());
        for (int line = 0; line < 6; line++) {
            obj.append(String.join(" ", line % 2 == 0 ? "v" : "vn", words.next(), words.next(), words.next(), "\n"));
        }
        obj.append("f -3//-3 -2//-2 -1//-1\n");
    }

    private double number() {
        return Double.parseDouble(words.next());
    }

    private double[] numbers(int count) {
        return DoubleStream.generate(this::number).limit(count).toArray();
    }
}
