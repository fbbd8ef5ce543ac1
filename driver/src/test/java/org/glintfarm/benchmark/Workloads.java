package org.glintfarm.benchmark;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glintfarm.scene.Vec3;

/** Writes the benchmark's scenes: 3840x2160, one ray a pixel, four bounces, two lights and a floor, unless named. */
final class Workloads {
    static final int MILLION = 1_000_000;

    private static final Map<String, Object> MATERIALS = Map.of(
            "matte", Map.of("type", "matte"),
            "glazed",
                    Map.of(
                            "type",
                            "phong",
                            "diffuse",
                            List.of(0.7, 0.3, 0.2),
                            "specular",
                            0.5,
                            "shininess",
                            50,
                            "reflection",
                            0.2),
            "mirror", Map.of("type", "phong", "diffuse", 0.2, "specular", 0.5, "shininess", 90, "reflection", 0.7),
            "glass",
                    Map.of(
                            "type",
                            "phong",
                            "specular",
                            0.5,
                            "shininess",
                            90,
                            "reflection",
                            0.1,
                            "transmission",
                            0.85,
                            "ior",
                            1.5));

    private final Models models;

    Workloads(Models models) {
        this.models = models;
    }

    Path ring(int triangles) throws IOException {
        return write("ring-" + triangles, mesh(models.ring(triangles)), Map.of());
    }

    Path galaxy(int spheres) throws IOException {
        return write("galaxy-" + spheres, List.of(Map.of("type", "spheres", "file", models.galaxy(spheres))), Map.of());
    }

    Path straw() throws IOException {
        return write("straw", List.of(Map.of("type", "mesh", "file", models.straw(20_000))), Map.of());
    }

    Path ringOnHugeFloor() throws IOException {
        return write("huge-floor", List.of(mesh(models.ring(MILLION)).get(0), floor(1e5, 0.001)), Map.of());
    }

    Path ringUnder(int count, String type) throws IOException {
        return write(count + type, mesh(models.ring(MILLION)), Map.of("lights", lights(count, type)));
    }

    Path marbles() throws IOException {
        return write(
                "marbles",
                scatter(
                        8,
                        (place, size, random) -> Map.of(
                                "type",
                                "sphere",
                                "center",
                                List.of(place.x(), size, place.z()),
                                "radius",
                                size,
                                "material",
                                random.nextBoolean() ? "glass" : "mirror")),
                Map.of());
    }

    Path cones() throws IOException {
        return write(
                "cones",
                scatter(
                        100,
                        (place, size, random) -> Map.of(
                                "type",
                                "cone",
                                "base",
                                List.of(place.x(), 0, place.z()),
                                "baseRadius",
                                size,
                                "material",
                                "glazed",
                                "apex",
                                List.of(place.x() + size * random.nextGaussian(), 8 * size, place.z()))),
                Map.of());
    }

    /** Just over 100,000 instances of a mesh of 100,000 triangles. */
    Path instances() throws IOException {
        List<Object> objects = scatter(
                317,
                (place, size, random) -> Map.of(
                        "type",
                        "instance",
                        "geometry",
                        "ring",
                        "transform",
                        Map.of(
                                "scale",
                                size / 3,
                                "rotate",
                                List.of(0, random.nextInt(360), 0),
                                "translate",
                                List.of(place.x(), 0, place.z()))));
        return write(
                "instances",
                objects,
                Map.of("geometry", Map.of("ring", mesh(models.ring(100_000)).get(0))));
    }

    private static List<Object> mesh(String file) {
        return List.of(Map.of("type", "mesh", "file", file, "material", "glazed"));
    }

    /** One object in each cell of a square grid on the floor. */
    private List<Object> scatter(int side, Planter planter) {
        Random random = new Random(models.seed());
        double cell = 8.0 / side;
        List<Object> objects = new ArrayList<>();
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                Vec3 place = new Vec3((column + 0.5) * cell - 4, 0, (row + 0.5) * cell - 4);
                objects.add(planter.plant(place, cell * random.nextDouble(0.3, 0.48), random));
            }
        }
        return objects;
    }

    private static Object floor(double reach, double height) {
        return Map.of(
                "type",
                "polygon",
                "material",
                "matte",
                "points",
                List.of(
                        List.of(-reach, height, -reach),
                        List.of(-reach, height, reach),
                        List.of(reach, height, reach),
                        List.of(reach, height, -reach)));
    }

    private static List<Object> lights(int count, String type) {
        int sign = type.equals("point") ? 1 : -1;
        return IntStream.range(0, count)
                .<Object>mapToObj(light -> Map.of(
                        "type",
                        type,
                        "intensity",
                        1.2 / count,
                        sign > 0 ? "position" : "direction",
                        List.of(sign * 9 * Math.cos(1 + 2.4 * light), sign * 12, sign * 9 * Math.sin(1 + 2.4 * light))))
                .toList();
    }

    private Path write(String name, List<Object> objects, Map<String, Object> changes) throws IOException {
        Map<String, Object> scene = new HashMap<>(Map.of(
                "image", Map.of("width", 3840, "height", 2160),
                "render", Map.of("sampler", "center", "maxBounces", 4),
                "camera", Map.of("position", List.of(2, 5.5, 7), "lookAt", List.of(0, 0.6, 0)),
                "background", List.of(0.1, 0.15, 0.3),
                "materials", MATERIALS,
                "lights", lights(2, "point"),
                "objects",
                        Stream.concat(objects.stream(), Stream.of(floor(9, 0))).toList()));
        scene.putAll(changes);
        Path file = models.folder().resolve(name + ".json");
        new ObjectMapper().writeValue(file.toFile(), scene);
        return file;
    }

    private interface Planter {
        Object plant(Vec3 place, double size, Random random);
    }
}
