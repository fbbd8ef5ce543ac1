package org.glintfarm.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Digest;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Vec3;
import org.glintfarm.storage.Location;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BareModelTest {
    private static final String TETRAHEDRON = "f 1 2 3\nf 1 3 4\nf 1 4 2\nf 2 4 3\n";

    private final SceneFolder folder;

    BareModelTest(@TempDir Path temp) {
        folder = new SceneFolder(temp);
    }

    private static Shot open(Location file, ShotOptions options, String... overrides) {
        return Shot.open(file, ModelOptions.NONE, List.of(overrides), options);
    }

    /** How near any corner comes to the picture's edge in any frame: 0 is the middle, and 1 the edge. */
    private static double reach(Shot shot) {
        double most = 0;
        for (int frame : shot.frames()) {
            Scene scene = shot.scene(frame);
            Camera camera = scene.camera();
            Vec3 ahead = camera.direction().unit();
            Vec3 right = ahead.cross(camera.up()).unit();
            for (Vec3 corner : scene.objects().flatMap(BareModelTest::corners).toList()) {
                Vec3 seen = corner.minus(camera.position());
                assertThat(seen.dot(ahead)).isPositive();
                double depth = camera.projection() == Camera.Projection.PERSPECTIVE ? seen.dot(ahead) : 1;
                most = Math.max(
                        most,
                        Math.abs(seen.dot(right)) / depth / camera.window().right());
                most = Math.max(
                        most,
                        Math.abs(seen.dot(right.cross(ahead)))
                                / depth
                                / camera.window().top());
            }
        }
        return most;
    }

    private static Stream<Vec3> corners(SceneObject object) {
        float[] positions = object.shape() instanceof Mesh mesh ? mesh.positions() : new float[0];
        return IntStream.range(0, positions.length / 3)
                .mapToObj(at -> object.transform().point(Vec3.of(positions, 3 * at)));
    }

    private static List<SceneObject> floors(Scene scene) {
        return scene.objects()
                .filter(object -> object.shape() instanceof Shape.Plane)
                .toList();
    }

    @Test
    void anyModelFillsAnyPictureAllTheWayAround() {
        Random random = new Random(7);
        for (int round = 0; round < 60; round++) {
            double size = Math.pow(10, random.nextInt(13) - 6);
            double away = size * random.nextInt(1000);
            double thickness = random.nextInt(2);
            StringBuilder obj = new StringBuilder();
            for (int corner = 0; corner < 4; corner++) {
                obj.append("v " + (away + size * random.nextDouble()) + " " + size * random.nextDouble() + " "
                        + thickness * size * random.nextDouble() + "\n");
            }
            ShotOptions options =
                    new ShotOptions(20 + random.nextInt(80), 20 + random.nextInt(80), 0, 30 * random.nextInt(2));
            String projection = "camera.projection=" + (round % 3 == 0 ? "orthographic" : "perspective");
            Shot shot = open(folder.write("model.obj", obj + TETRAHEDRON), options, projection, "camera.fill=0.8");
            assertThat(reach(shot)).as("round " + round).isCloseTo(0.8, within(1e-6));
        }
    }

    @Test
    void anAnimationStaysInViewAndAboveTheFloor() {
        Location toy = Toy.write(folder, false);
        Shot shot = open(toy, ShotOptions.NONE, "objects[0].clip=Hop", "objects[0].up=-y", "camera.fill=0.9");
        assertThat(shot.frames()).hasSize(12);
        assertThat(reach(shot)).isCloseTo(0.9, within(1e-6));
        assertThat(floors(shot.scene(1)).get(0).transform().origin().y()).isBetween(-8.01, -8.0);
    }

    @Test
    void theCensusIsTheModelsOwn() {
        Location model = folder.write("model.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 3\n" + TETRAHEDRON);
        Shot shot = Shot.open(model, new ModelOptions("Z", null, null, null, false), List.of(), ShotOptions.NONE);
        assertThat(Census.of(shot.scene(1)))
                .isEqualTo(new Census(4, 0, 0, new Census.Box(List.of(0.0, 0.0, -2.0), List.of(1.0, 3.0, 0.0))));
        assertThat(shot.isAnimated()).isFalse();
    }

    @Test
    void aFinishedSceneGetsNoStudio() {
        Scene scene = open(Toy.write(folder, true), ShotOptions.NONE).scene(1);
        assertThat(scene.camera().position()).isEqualTo(new Vec3(0, 0, 9));
        assertThat(scene.picture().width()).isEqualTo(2 * scene.picture().height());
        assertThat(scene.sky().colour().isBlack()).isTrue();
        assertThat(floors(scene)).isEmpty();
    }

    @Test
    void onlyARoomIsLeftToItsOwnEmitters() {
        folder.write("m.mtl", "newmtl wall\nKd 0.5 0.5 0.5\nnewmtl lamp\nKe 50 50 50\n");
        String lamp =
                "mtllib m.mtl\nv 0 0 0\nv 4 0 0\nv 0 4 0\nv 0 0 4\nv 1 1 1\nv 0.5 1 1\nv 1 1 0.5\nusemtl lamp\nf 5 6 7\nusemtl wall\n";
        Shot room = open(folder.write("room.obj", lamp + TETRAHEDRON), ShotOptions.NONE);
        Shot solid = open(folder.write("solid.obj", lamp + "f 3 2 1\nf 4 3 1\nf 2 4 1\nf 3 4 2\n"), ShotOptions.NONE);
        assertThat(room.scene(1).sky().hasMap()).isFalse();
        assertThat(solid.scene(1).sky().hasMap()).isTrue();
    }

    @Test
    void itsSceneIsTheSameFromAnotherFolder() throws IOException {
        Shot bare = open(Toy.write(folder, false), ShotOptions.NONE);
        Files.createSymbolicLink(
                folder.path().resolve("link"),
                Files.createDirectories(folder.path().resolve("far/down")));
        for (String name : List.of("other/scene.json", "link/new/scene.xml")) {
            bare.document().write(folder.locate(name));
            Shot written = open(folder.locate(name), ShotOptions.NONE);
            assertThat(written.frames()).isEqualTo(bare.frames());
            assertThat(Digest.of(written.scene(5))).isEqualTo(Digest.of(bare.scene(5)));
        }
    }

    @Test
    void aChangedCompanionChangesTheFrame() {
        Location model =
                folder.write("m.obj", "mtllib m.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n");
        Set<String> digests = new HashSet<>();
        for (String roughness : List.of("0.2", "0.8")) {
            for (char level : "AB".toCharArray()) {
                folder.write("m.mtl", "newmtl a\nPr " + roughness + "\nmap_Kd t.hdr\n");
                folder.write("t.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\nAA" + level + "~");
                digests.add(Digest.of(open(model, ShotOptions.NONE).scene(1)));
            }
        }
        assertThat(digests).hasSize(4);
        assertThat(open(model, ShotOptions.NONE).inputs()).contains(folder.locate("m.mtl"), folder.locate("t.hdr"));
    }
}
