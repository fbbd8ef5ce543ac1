package org.glintfarm.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.glintfarm.document.Document;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.scene.Scene;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pictures against those of an independent brute-force tracer in double precision. */
class ReferenceTracerTest {
    private static final String PYTHON = "/usr/bin/python3";
    private static final double ENOUGH = 0.995;

    @TempDir
    Path folder;

    @BeforeAll
    static void needsPython() throws IOException, InterruptedException {
        assumeTrue(
                Files.isExecutable(Path.of(PYTHON)) && python("-c", "import numpy, PIL") == 0,
                "Python with numpy and PIL is absent");
    }

    private static int python(String... arguments) throws IOException, InterruptedException {
        return new ProcessBuilder(
                        Stream.concat(Stream.of(PYTHON), Stream.of(arguments)).toList())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
    }

    private BufferedImage reference(Path scene) throws IOException, InterruptedException {
        Path picture = folder.resolve("reference.png");
        assertThat(python(Outside.file("tools/reference_tracer.py").toString(), scene.toString(), picture.toString()))
                .isZero();
        return ImageIO.read(picture.toFile());
    }

    /** The share of pixels whose every channel is within one level. */
    private static double agreement(Scene scene, BufferedImage expected) {
        byte[] rgb = Pictures.render(scene).pixels();
        int width = expected.getWidth();
        assertThat(rgb).hasSize(3 * width * expected.getHeight());
        IntPredicate agrees = pixel -> IntStream.range(0, 3).allMatch(channel -> {
            int level = (expected.getRGB(pixel % width, pixel / width) >> (16 - 8 * channel)) & 0xFF;
            return Math.abs(level - Byte.toUnsignedInt(rgb[3 * pixel + channel])) <= 1;
        });
        return IntStream.range(0, rgb.length / 3).filter(agrees).count() * 3.0 / rgb.length;
    }

    @ParameterizedTest
    @ValueSource(strings = {"five-spheres.json", "sphere-and-polygon.json"})
    void ourSamplesOfTheClassicsMatchTheOriginals(String name) throws IOException, InterruptedException {
        BufferedImage expected = reference(Outside.file("classics/" + name));
        Document sample = Document.read(SceneFolder.locate(Pictures.SAMPLES.resolve(name)));
        assertThat(agreement(Shot.of(sample, ShotOptions.NONE).scene(1), expected))
                .isGreaterThan(ENOUGH);

        Document otherLight = sample.with("lights[0].position[2]=0");
        assertThat(agreement(Shot.of(otherLight, ShotOptions.NONE).scene(1), expected))
                .isLessThan(ENOUGH);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void randomGlassAndMirrorsMatch(int seed) throws IOException, InterruptedException {
        Path file = folder.resolve("random.json");
        new ObjectMapper().writeValue(file.toFile(), randomScene(new Random(seed), seed));
        assertThat(agreement(Pictures.firstFrame(file), reference(file))).isGreaterThan(ENOUGH);
    }

    private static Map<String, Object> randomScene(Random random, int seed) {
        List<Object> objects = new ArrayList<>();
        objects.add(Map.of(
                "type",
                "plane",
                "point",
                List.of(0, -2, 0),
                "normal",
                List.of(0, 3, 0),
                "material",
                material(random, 1)));
        for (int index = 0; index < 6; index++) {
            List<double[]> corners = List.of(triple(random, -3, 3), triple(random, -3, 3), triple(random, -3, 3));
            objects.add(Map.of(
                    "type",
                    "sphere",
                    "center",
                    triple(random, -2, 2),
                    "radius",
                    random.nextDouble(0.4, 1.1),
                    "material",
                    material(random, index)));
            objects.add(Map.of("type", "triangle", "points", corners, "material", material(random, index)));
        }
        return Map.of(
                "image", Map.of("width", 120, "height", 90, "encoding", seed % 2 == 0 ? "srgb" : "linear"),
                "render",
                        Map.of(
                                "sampler",
                                List.of("center", "grid", "quincunx").get(seed % 3),
                                "samples",
                                4,
                                "spread",
                                0.3,
                                "maxBounces",
                                1 + seed,
                                "minContribution",
                                seed > 3 ? 0.02 : 0),
                "camera",
                        Map.of(
                                "position",
                                List.of(random.nextDouble(-3, 3), 2, 8),
                                "lookAt",
                                List.of(0, 0, 0),
                                "fov",
                                40),
                "background", triple(random, 0, 0.5),
                "ambient", triple(random, 0.5, 1),
                "lights",
                        List.of(
                                Map.of(
                                        "type",
                                        "point",
                                        "position",
                                        triple(random, 3, 7),
                                        "color",
                                        triple(random, 0.2, 0.7)),
                                Map.of(
                                        "type",
                                        "point",
                                        "position",
                                        List.of(-4, 4, 3),
                                        "intensity",
                                        12,
                                        "falloff",
                                        "inverseSquare"),
                                Map.of("type", "directional", "direction", triple(random, -1, -0.1), "color", 0.3)),
                "objects", objects);
    }

    /** Glass, a mirror and a glowing solid in turn. */
    private static Map<String, Object> material(Random random, int index) {
        return Map.of(
                "type",
                "phong",
                "ambient",
                triple(random, 0, 0.1),
                "diffuse",
                triple(random, 0, 0.6),
                "specular",
                random.nextDouble(),
                "shininess",
                random.nextDouble(1, 100),
                "highlight",
                random.nextBoolean() ? "phong" : "blinn",
                "reflection",
                index % 3 == 2 ? 0 : triple(random, 0.1, 0.6),
                "transmission",
                index % 3 == 0 ? triple(random, 0.5, 0.9) : 0,
                "ior",
                random.nextDouble(1.1, 1.8),
                "emission",
                index % 3 == 2 ? 0.1 : 0);
    }

    private static double[] triple(Random random, double least, double most) {
        return random.doubles(3, least, most).toArray();
    }
}
