package org.glintfarm.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.glintfarm.load.Outside;
import org.glintfarm.model.Model;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Khronos's sample models, against assimp's reading of them. */
class GltfCorpusTest {
    private static final Path ASSIMP = Path.of("/usr/bin/assimp");
    /** assimp applies no skin, morph or first key. */
    private static final Set<String> POSED = Set.of("Fox.glb", "InterpolationTest.glb", "SimpleMorph.gltf");

    /** assimp's export writes lines as faces, crashes on these two lit models, and misplaces the tiny spheres. */
    private static final Set<String> NOT_EXPORTED = Set.of(
            "MeshPrimitiveModes.gltf",
            "IridescenceSuzanne.glb",
            "LightsPunctualLamp.gltf",
            "MetalRoughSpheresNoTextures.glb");

    private final Path folder;
    private final Sketch sketch;

    GltfCorpusTest(@TempDir Path folder) {
        this.folder = folder;
        sketch = new Sketch(folder);
    }

    @Test
    void everySampleHasTheTrianglesAndBoundsThatAssimpFinds() throws IOException, InterruptedException {
        assumeTrue(Files.exists(ASSIMP), "assimp is absent");
        List<Path> files;
        try (Stream<Path> all = Files.walk(Outside.file("corpus/gltf"))) {
            files = all.filter(file -> file.toString().matches(".*\\.gl(b|tf)")
                            && !NOT_EXPORTED.contains(file.getFileName().toString()))
                    .toList();
        }
        assertThat(files).hasSizeGreaterThan(30);
        SoftAssertions softly = new SoftAssertions();
        for (Path file : files) {
            Model model = sketch.read(file, Optional.empty());
            Mesh expected = flattened(file);
            softly.assertThat(Sketch.triangles(model)).as("%s", file).isEqualTo(expected.primitiveCount());
            if (!POSED.contains(file.getFileName().toString())) {
                Bounds ours = Sketch.bounds(model, 0);
                Bounds theirs = expected.bounds(Transform.IDENTITY);
                softly.assertThat(ours.min().minus(theirs.min()).length()
                                + ours.max().minus(theirs.max()).length())
                        .as("%s: %s against %s", file, ours, theirs)
                        .isLessThan(1e-4 * theirs.diagonal());
            }
        }
        softly.assertAll();
    }

    @Test
    void stripsFansAndListsCoverTheSameSquareAndPointsAndLinesGetAWarning() throws IOException {
        for (int sample = 0; sample < 16; sample++) {
            sketch.warnings.clear();
            Model model = sketch.read(
                    Outside.file("corpus/gltf-primitive-modes/Mesh_PrimitiveMode_%02d.gltf".formatted(sample)),
                    Optional.empty());
            if (sample < 4 || (sample >= 7 && sample <= 10)) {
                assertThat(model.pieces()).isEmpty();
                assertThat(sketch.warnings).singleElement().asString().contains("points and lines");
            } else {
                assertThat(Sketch.bounds(model, 0))
                        .isEqualTo(new Bounds(new Vec3(-0.5, -0.5, 0), new Vec3(0.5, 0.5, 0)));
                Mesh mesh = Sketch.mesh(model, 0);
                List<Vec3> corners = Arrays.stream(mesh.triangles())
                        .mapToObj(vertex -> Vec3.of(mesh.positions(), 3 * vertex))
                        .toList();
                assertThat(corners).hasSize(6);
                for (int first : new int[] {0, 3}) {
                    Vec3 origin = corners.get(first);
                    assertThat(corners.get(first + 1)
                                    .minus(origin)
                                    .cross(corners.get(first + 2).minus(origin))
                                    .z())
                            .isEqualTo(1);
                }
            }
        }
    }

    @Test
    void eachWayToDrawAHexagonGivesItsTriangles() throws IOException {
        Model model = sketch.read(
                Outside.file("corpus/gltf/MeshPrimitiveModes/glTF/MeshPrimitiveModes.gltf"), Optional.empty());
        assertThat(model.pieces())
                .extracting(piece -> piece.shape().at(0).primitiveCount())
                .containsExactly(6, 4, 6);
    }

    /** The figures are those of {@code assimp info}. */
    @ParameterizedTest
    @CsvSource({
        "IridescenceSuzanne/glTF-Binary/IridescenceSuzanne.glb, 11808, 1, 4.325935, 0.939236, 0.822320",
        "LightsPunctualLamp/glTF/LightsPunctualLamp.gltf, 6000, 5, 0.814978, 1.874625, 0.359687",
        "MetalRoughSpheresNoTextures/glTF-Binary/MetalRoughSpheresNoTextures.glb, 1040409, 0, 0.006477, 0.006494, 0.000350"
    })
    void theSamplesThatAssimpCannotExportLoad(String name, int triangles, int lights, double x, double y, double z)
            throws IOException {
        Model model = sketch.read(Outside.file("corpus/gltf/" + name), Optional.empty());
        assertThat(Sketch.triangles(model)).isEqualTo(triangles);
        assertThat(model.lights()).hasSize(lights);
        assertThat(Sketch.bounds(model, 0).max().minus(new Vec3(x, y, z)).length())
                .isLessThan(1e-5);
    }

    @Test
    void theFoxStandsAsInBlendersFrame30() throws IOException {
        Model fox = sketch.read(Outside.file("corpus/gltf/Fox/glTF-Binary/Fox.glb"), Optional.of("Survey"));
        Bounds bounds = Sketch.bounds(fox, 30 / 24.0);
        assertThat(bounds.min().minus(new Vec3(-11.5972, -0.1310, -82.7599)).length())
                .isLessThan(1e-3);
        assertThat(bounds.max().minus(new Vec3(26.5595, 75.8633, 57.6329)).length())
                .isLessThan(1e-3);
    }

    private Mesh flattened(Path file) throws IOException, InterruptedException {
        Path stl = folder.resolve("flat.stl");
        Process assimp = new ProcessBuilder(ASSIMP.toString(), "export", file.toString(), stl.toString(), "-fstlb")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectErrorStream(true)
                .start();
        assertThat(assimp.waitFor()).isZero();
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(stl)).order(ByteOrder.LITTLE_ENDIAN);
        float[] corners = new float[9 * bytes.getInt(80)];
        for (int at = 0; at < corners.length; at++) {
            corners[at] = bytes.getFloat(96 + at / 9 * 50 + at % 9 * Float.BYTES);
        }
        return new Mesh(corners, IntStream.range(0, corners.length / 3).toArray(), new float[0], new float[0]);
    }
}
