package org.glintfarm.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.model.Decimals;
import org.glintfarm.model.Floats;
import org.glintfarm.model.Ints;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.Vec3;
import org.glintfarm.storage.Location;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelsTest {
    private static final String SQUARE = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";
    private static final String ROOF = "v 0 0 0\nv 0 1 0\nv 1 0 -1\nv -1 0 -1\n";
    private static final String XYZ = "property float x\nproperty float y\nproperty float z\n";

    private SceneFolder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new SceneFolder(path);
    }

    private Shot shot(String keys) {
        return Shot.of(folder.json("{'objects': [{" + keys + "}]}"), ShotOptions.NONE);
    }

    private Mesh mesh(Location file, String moreKeys) {
        return (Mesh) shot("'type': 'mesh', 'file': '" + file + "', " + moreKeys)
                .scene(1)
                .still()
                .objects()
                .get(0)
                .shape();
    }

    private Mesh obj(String text) {
        return mesh(folder.write("m.obj", text), "");
    }

    @Test
    void objReadsTheSameHoweverItIsWritten() {
        Mesh clean = obj(SQUARE + "f 1 2 3 4\n");
        assertThat(clean.positions()).containsExactly(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0);
        assertThat(clean.triangles()).containsExactly(0, 1, 2, 0, 2, 3);
        assertThat(obj("\uFEFF" + SQUARE.replace("\n", " # corner\r\n\r\n") + "\tF 1/1 2/1 \\\r\n 3/1 4/1"))
                .isEqualTo(clean);
        assertThat(obj("f 1 2 3 4\r" + SQUARE.replace("1", "+.1E1").replace('\n', '\r')))
                .isEqualTo(clean);
        assertThat(obj("v 0 0 0\nv 1 0 0\nv 1 1 0\nf -3 -2 -1\nv 0 1 0 1\nf -4 -2 -1\nv 9 9 9"))
                .isEqualTo(clean);
    }

    @Test
    void meshesAreFlatUnlessTheyHaveNormalsOrAskForSmoothing() {
        String faces = "f 1 3 2\nf 1 2 4\n";
        assertThat(obj(ROOF + faces).normals()).isEmpty();
        assertThat(obj(ROOF + "s 1\n" + faces).normals())
                .usingComparatorWithPrecision(1e-6f)
                .startsWith(0, 0, 1);
        assertThat(mesh(folder.write("m.obj", ROOF + faces), "'smooth': true").normals())
                .usingComparatorWithPrecision(1e-6f)
                .startsWith(0, 0, 1);
        assertThat(obj(ROOF + "s 1\nf 1 3 2\ns 2\nf 1 2 4").normals())
                .hasSize(18)
                .startsWith((float) Math.sqrt(0.5), 0);
        String own = ROOF + "vn 0 1 0\nf 1//1 3//1 2//-1";
        assertThat(obj(own).normals()).containsExactly(0, 1, 0, 0, 1, 0, 0, 1, 0);
        assertThat(mesh(folder.write("m.obj", own), "'smooth': false").normals())
                .isEmpty();
    }

    @Test
    void aConcaveFaceIsCutInsideItself() {
        Mesh dart = obj("v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 3 0\nf 1 2 3 4");
        assertThat(dart.triangles()).containsExactlyInAnyOrder(0, 1, 3, 1, 2, 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ascii", "binary_little_endian", "binary_big_endian"})
    void plyGivesBackARandomMeshLargerThanTheBuffer(String format) {
        Random random = new Random(1);
        int count = 30_000;
        float[] positions = new float[3 * count];
        Ints triangles = new Ints(0);
        StringBuilder text = new StringBuilder();
        ByteBuffer binary = ByteBuffer.allocate(40 * count)
                .order(format.contains("big") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at < positions.length; at += 3) {
            new Vec3(random.nextGaussian(), random.nextGaussian() * 1e-4, random.nextGaussian() * 1e8)
                    .into(positions, at);
            text.append(positions[at] + " 7 " + positions[at + 1] + " " + positions[at + 2] + "\n");
            binary.putFloat(positions[at])
                    .putShort((short) 7)
                    .putDouble(positions[at + 1])
                    .putFloat(positions[at + 2]);
        }
        for (int face = 0; face < count; face++) {
            int[] corners = {face, random.nextInt(count), random.nextInt(count), face};
            int size = face % 1000 == 999 ? 4 : 3;
            text.append(size);
            binary.put((byte) size);
            for (int corner = 0; corner < size; corner++) {
                text.append(' ').append(corners[corner]);
                binary.putInt(corners[corner]);
            }
            text.append('\n');
            IntStream.of(0, 1, 2, 0, 2, 3).limit(3L * (size - 2)).forEach(corner -> triangles.add(corners[corner]));
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(("ply\nformat " + format + " 1.0\nelement vertex " + count
                        + "\nproperty float x\nproperty short s\nproperty double y\nproperty float32 z\nelement face "
                        + count
                        + "\nproperty list uchar int vertex_indices\nend_header\n")
                .getBytes(UTF_8));
        file.writeBytes(
                format.equals("ascii")
                        ? text.toString().getBytes(UTF_8)
                        : Arrays.copyOf(binary.array(), binary.position()));

        Mesh mesh = mesh(folder.write("m.ply", file.toByteArray()), "");
        assertThat(mesh.positions()).isEqualTo(positions);
        assertThat(mesh.triangles()).isEqualTo(triangles.toArray());
        Location cut = folder.write("m.ply", Arrays.copyOf(file.toByteArray(), file.size() - 10));
        assertThat(folder.refusal(() -> mesh(cut, ""))).containsPattern("ends before|fewer values");
    }

    @Test
    void binarySpheresKeepTheirColumnsAcrossBuffers() {
        int count = 40_000;
        byte[] header = ("ply\nformat binary_big_endian 1.0\nelement vertex " + count
                        + "\nproperty float radius\nproperty float mass\n" + XYZ + "end_header\n")
                .getBytes(UTF_8);
        ByteBuffer file = ByteBuffer.allocate(header.length + 20 * count).put(header);
        Floats expected = new Floats();
        for (int row = 1; row <= count; row++) {
            file.putFloat(row).putFloat(7).putFloat(-row).putFloat(2 * row).putFloat(3 * row);
            IntStream.of(-row, 2 * row, 3 * row, row).forEach(expected::add);
        }
        folder.write("p.ply", file.array());
        assertThat(shot("'type': 'spheres', 'file': 'p.ply'")
                        .scene(1)
                        .still()
                        .objects()
                        .get(0)
                        .shape())
                .isEqualTo(new Particles(expected.toArray(), new float[0]));
    }

    @Test
    void dirtyParticlesAreSkippedAndCounted() {
        folder.write(
                "p.ply",
                "ply\nformat ascii 1.0\nelement vertex 5\n" + XYZ
                        + "property float radius\nproperty uchar red\nproperty uchar green\nproperty uchar blue\nend_header\n"
                        + "0 0 0 0 1 1 1\nnan 0 0 1 1 1 1\n1 2 3 0.5 255 188 0\n0 0 0 -1 1 1 1\n0 inf 0 1 1 1 1\n");
        Shot shot = shot("'type': 'spheres', 'file': 'p.ply'");
        Particles particles = (Particles) shot.scene(1).still().objects().get(0).shape();
        assertThat(particles.spheres()).containsExactly(1, 2, 3, 0.5f);
        assertThat(particles.colours()).containsExactly(new float[] {1, 0.5029f, 0}, within(1e-4f));
        assertThat(shot.warnings().get(0)).contains("p.ply: skipped 4 of 5 spheres");
    }

    @Test
    void pointsWithoutRadiiTakeTheObjects() {
        folder.write("p.ply", "ply\nformat ascii 1.0\nelement vertex 1\n" + XYZ + "end_header\n1 2 3");
        assertThat(Census.of(shot("'type': 'spheres', 'file': 'p.ply', 'radius': 2")
                                .scene(1))
                        .bounds()
                        .max())
                .containsExactly(3.0, 4.0, 5.0);
        assertThat(folder.refusal(() -> shot("'type': 'spheres', 'file': 'p.ply'")))
                .contains("needs a \"radius\"");
        assertThat(folder.refusal(() -> shot("'type': 'mesh', 'file': 'p.ply'")))
                .contains("has no faces");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            m.obj | v 0 0 0~f 1 1 2           | m.obj:2: a face names vertex 2, but the file has 1
            m.obj | v 0 0 0~f 1 1 0           | m.obj:2: "0" names no vertex
            m.obj | v 0 0 0~f 1 1 -2          | m.obj:2: "-2" names no vertex
            m.obj | vn 0 0 1~f 1//2 1 1~v 0 0 0 | m.obj:2: a face names normal 2
            m.obj | v 0 0 0~f 1 1             | m.obj:2: a face needs at least three corners
            m.obj | v 0,5 0 0                 | m.obj:1: expected a number, not "0,5"
            m.obj | v nan 0 0                 | m.obj:1: a coordinate must be a number
            m.ply | solid                     | m.ply: not a PLY file
            m.ply | ply~element vertex 99999999~XYZend_header~   | m.ply:7: the file ends before
            m.ply | ply~element vertex 9999999999~               | m.ply:2: a model may have at most
            m.ply | ply~element vertex 1~XYZend_header~0 0 0 0   | m.ply:7: this row has more values
            m.ply | ply~element vertex 1~XYZelement face 1~property list uchar int vertex_index~end_header~0 0 0~3 0 0 1 | m.ply: a face names vertex 1
            m.ply | ply~element vertex 1~XYZelement face 1~property list uchar int vertex_index~end_header~0 0 nan~3 0 0 0 | m.ply: vertex 0 has a coordinate""")
    void refusesBadModelsWithTheirPlace(String name, String text, String message) {
        Location file = folder.write(name, text.replace('~', '\n').replace("XYZ", XYZ));
        assertThat(folder.refusal(() -> mesh(file, ""))).startsWith(message);
    }

    @Test
    void decimalsAgreeWithTheJdk() {
        Random random = new Random(2);
        for (int round = 0; round < 10_000; round++) {
            String text = BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(20))
                    .toString();
            assertThat(Decimals.parse(text.getBytes(UTF_8), 0, text.length())).isEqualTo(Double.parseDouble(text));
        }
    }
}
