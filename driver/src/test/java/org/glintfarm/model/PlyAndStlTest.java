package org.glintfarm.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Particles;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlyAndStlTest {
    private static final String XYZ = "property float x~property float y~property float z~";
    private static final String CORNERS = "property list uchar int vertex_indices~";
    private static final String SQUARE = "0 0 0~1 0 0~1 1 0~0 1 0~";

    private SceneFolder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new SceneFolder(path);
    }

    private Loaded ply(String text) {
        return Loaded.from(folder.write("m.ply", ("ply~format ascii 1.0~" + text).replace('~', '\n')));
    }

    @Test
    void facesMayComeBeforeVerticesWithCoordinates() {
        Mesh mesh = ply("element face 1~" + CORNERS + "element vertex 3~property float t~" + XYZ
                        + "property float s~end_header~3 0 1 2~0 0 0 0 0.5~1 1 0 0 0~0.25 0 1 0 1")
                .mesh(0);
        assertThat(mesh.positions()).containsExactly(0, 0, 0, 1, 0, 0, 0, 1, 0);
        assertThat(mesh.mapping().coordinates().get(0)).containsExactly(0.5f, 1, 0, 0, 1, 0.75f);
    }

    @Test
    void facesMayHaveTheirOwnTexturesAndCoordinates() {
        Loaded loaded = ply("comment TextureFile my a.png~comment TextureFile b.png~element vertex 4~" + XYZ
                + "element face 2~" + CORNERS + "property list uchar float texcoord~property int texnumber~end_header~"
                + SQUARE + "3 0 1 2 6 0 0 1 0 1 1 1~3 0 2 3 6 0.5 0.5 1 1 0 1 0");
        assertThat(loaded.model().materials()).extracting(Model.Finish::name).containsExactly("b.png", "my a.png");
        assertThat(loaded.mesh(1).positions()).containsExactly(0, 0, 0, 1, 1, 0, 0, 1, 0);
        assertThat(loaded.mesh(1).mapping().coordinates().get(0)).containsExactly(0.5f, 0.5f, 1, 0, 0, 0);
        assertThat(loaded.warnings()).singleElement().asString().contains("2 files are missing");
    }

    @Test
    void facesMayHaveTheirOwnColours() {
        Mesh mesh = ply("element vertex 4~" + XYZ + "element face 2~" + CORNERS
                        + "property uchar red~property uchar green~property uchar blue~end_header~" + SQUARE
                        + "3 0 1 2 255 0 0~3 0 2 3 0 0 255")
                .mesh(0);
        assertThat(mesh.triangles()).containsExactly(0, 1, 2, 3, 4, 5);
        assertThat(mesh.colours()).containsExactly(1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1);
    }

    @Test
    void aStripsTrianglesAllFaceOneWay() {
        Mesh mesh = ply("element vertex 4~" + XYZ + "element tristrips 1~" + CORNERS + "end_header~" + SQUARE
                        + "8 0 1 3 2 -1 0 1 2")
                .mesh(0);
        assertThat(mesh.triangles()).containsExactly(0, 1, 3, 3, 1, 2, 0, 1, 2);
    }

    @Test
    void pointsGetARadiusThatClosesTheirSurface() {
        StringBuilder grid = new StringBuilder();
        for (int point = 0; point < 10_000; point++) {
            grid.append(2 * (point % 100) + " " + 2 * (point / 100) + " 0~");
        }
        Particles particles =
                (Particles) ply("element vertex 10000~" + XYZ + "element face 0~" + CORNERS + "end_header~" + grid)
                        .shapes()
                        .toList()
                        .get(0);
        assertThat(particles.spheres()[3]).isBetween((float) Math.sqrt(2), 2f);
    }

    @Test
    void stlReadsTheSameAsTextAndAsBinaryThatStartsWithSolid() {
        String facet =
                " facet normal 0 0 0\r\n outer loop\r\n vertex -0 0 0\r\n vertex %s\r\n vertex %s\r\n endloop\r\nENDFACET\r\n";
        String text =
                "SOLID vertex 1\r\n" + facet.formatted("1 0 0", "1 1.0e+00 0") + facet.formatted("1 1 0", "0 1 0");
        Mesh mesh = Loaded.from(folder.write("m.stl", text)).mesh(0);
        assertThat(mesh.positions()).containsExactly(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0);
        assertThat(mesh.triangles()).containsExactly(0, 1, 2, 0, 2, 3);

        ByteBuffer binary = ByteBuffer.allocate(184).order(ByteOrder.LITTLE_ENDIAN);
        binary.put("%-80s".formatted("solid facet").getBytes(UTF_8)).putInt(2);
        binary.position(96).asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 1, 1, 0});
        binary.position(146).asFloatBuffer().put(new float[] {0, 0, 0, 1, 1, 0, 0, 1, 0});
        assertThat(Loaded.from(folder.write("m.stl", binary.array())).mesh(0)).isEqualTo(mesh);

        assertThat(folder.refusal(() -> Loaded.from(folder.write("m.stl", Arrays.copyOf(binary.array(), 183)))))
                .endsWith("announces 2 facets, and there is room for 1");
        assertThat(folder.refusal(() -> Loaded.from(folder.write("m.stl", text.substring(0, text.length() - 10)))))
                .isEqualTo("m.stl:15: the file ends in the middle of a facet");
    }
}
