package org.glintfarm.gltf;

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
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

/** Khronos's sample models, against assimp's reading of them. */
class GltfCorpusTest {
    private static final Path ASSIMP = Path.of("/usr/bin/assimp");
    /** assimp applies no skin, morph or first key, and writes lines as faces. */
    private static final Set<String> POSED = Set.of("Fox.glb", "SimpleMorph.gltf");

    private static final String MIXED_MODES = "MeshPrimitiveModes.gltf";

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
            files = all.filter(file -> file.toString().matches(".*\\.gl(b|tf)") && !file.endsWith(MIXED_MODES)).toList();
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
                softly.assertThat(ours.min().minus(theirs.min()).length() + ours.max().minus(theirs.max()).length())
                        .as("%s: %s against %s", file, ours, theirs).isLessThan(1e-5 * theirs.diagonal());
            }
        }
        softly.assertAll();
    }

    @Test
    void stripsFansAndListsCoverTheSameSquareAndPointsAndLinesGetAWarning() throws IOException {
        for (int sample = 0; sample < 16; sample++) {
            sketch.warnings.clear();
            Model model = sketch.read(Outside.file("corpus/gltf-primitive-modes/Mesh_PrimitiveMode_%02d.gltf".formatted(sample)), Optional.empty());
            if (sample < 4 || (sample >= 7 && sample <= 10)) {
                assertThat(model.pieces()).isEmpty();
                assertThat(sketch.warnings).singleElement().asString().contains("points and lines");
            } else {
                assertThat(Sketch.bounds(model, 0)).isEqualTo(new Bounds(new Vec3(-0.5, -0.5, 0), new Vec3(0.5, 0.5, 0)));
                Mesh mesh = Sketch.mesh(model, 0);
                List<Vec3> corners = Arrays.stream(mesh.triangles()).mapToObj(vertex -> Vec3.of(mesh.positions(), 3 * vertex)).toList();
                assertThat(corners).hasSize(6);
                for (int first : new int[] {0, 3}) {
                    Vec3 origin = corners.get(first);
                    assertThat(corners.get(first + 1).minus(origin).cross(corners.get(first + 2).minus(origin)).z()).isEqualTo(1);
                }
            }
        }
    }

    @Test
    void eachWayToDrawAHexagonGivesItsTriangles() throws IOException {
        Model model = sketch.read(Outside.file("corpus/gltf/MeshPrimitiveModes/glTF/" + MIXED_MODES), Optional.empty());
        assertThat(model.pieces()).extracting(piece -> piece.shape().at(0).primitiveCount()).containsExactly(6, 4, 6);
    }

    private Mesh flattened(Path file) throws IOException, InterruptedException {
        Path stl = folder.resolve("flat.stl");
        Process assimp = new ProcessBuilder(ASSIMP.toString(), "export", file.toString(), stl.toString(), "-fstlb")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD).redirectErrorStream(true).start();
        assertThat(assimp.waitFor()).isZero();
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(stl)).order(ByteOrder.LITTLE_ENDIAN);
        float[] corners = new float[9 * bytes.getInt(80)];
        for (int at = 0; at < corners.length; at++) {
            corners[at] = bytes.getFloat(96 + at / 9 * 50 + at % 9 * Float.BYTES);
        }
        return new Mesh(corners, IntStream.range(0, corners.length / 3).toArray(), new float[0], new float[0]);
    }
}
