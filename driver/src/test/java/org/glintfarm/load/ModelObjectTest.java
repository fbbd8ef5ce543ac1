package org.glintfarm.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.glintfarm.document.Document;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelObjectTest {
    private final SceneFolder folder;

    ModelObjectTest(@TempDir Path temp) {
        folder = new SceneFolder(temp);
        Toy.write(folder, true);
    }

    private Shot shot(String modelKeys, String sceneKeys) {
        return Shot.of(
                folder.json("{'objects': [{'type': 'model', 'file': 'toy.gltf'" + modelKeys + "}]" + sceneKeys + "}"),
                ShotOptions.NONE);
    }

    private static Vec3 flag(Shot shot, int frame) {
        return shot.scene(frame).moving().objects().get(0).transform().origin();
    }

    private static List<Rgb> colours(Scene scene) {
        return scene.objects()
                .map(object -> scene.materials().get(object.material()).albedo())
                .toList();
    }

    @Test
    void aFrameShowsItsNumberOverFps() {
        Shot shot = shot(", 'clip': 'Slide'", ", 'animation': {'fps': 12}");
        assertThat(shot.frames()).hasSize(12).startsWith(1);
        assertThat(flag(shot, 1).x()).isCloseTo(1, within(1e-4));
        assertThat(flag(shot, 7).x()).isCloseTo(7, within(1e-4));
        assertThat(flag(shot, 40).x()).isCloseTo(12, within(1e-4));
    }

    @Test
    void aClipIsChosenDelayedSpedUpAndLooped() {
        Shot shot = shot(", 'clip': 'Hop', 'offset': 10, 'speed': 2, 'loop': true", ", 'animation': {}");
        assertThat(shot.frames()).endsWith(16);
        Map.of(11, 1.0, 16, 6.0, 17, 1.0, 9, 5.0)
                .forEach((frame, height) -> assertThat(flag(shot, frame).y()).isCloseTo(height, within(1e-4)));
        assertThat(folder.refusal(() -> shot(", 'clip': 'Run'", ""))).contains("\"Run\"", "\"Slide\", \"Hop\"");
    }

    @Test
    void stillPiecesAreBuiltOnceAndAllHaveNames() {
        Shot shot = shot(", 'name': 'toy'", "");
        assertThat(shot.objectNames(1)).containsExactly("toy/Base", "toy/Flag");
        assertThat(shot.scene(1).still().objects()).extracting(SceneObject::id).containsExactly(0);
        assertThat(shot.scene(2).still()).isSameAs(shot.scene(1).still());
        assertThat(shot.inputs()).contains(folder.locate("toy.gltf"), folder.locate("toy.bin"));
    }

    @Test
    void materialsAreOverriddenByNameAlsoInXml() throws IOException {
        Shot shot = shot(
                ", 'materials': {'old OAK': 'red'}", ", 'materials': {'red': {'type': 'matte', 'color': [1, 0, 0]}}");
        assertThat(colours(shot.scene(1))).containsExactly(new Rgb(1, 0, 0), new Rgb(0, 0, 1));
        shot.document().write(folder.locate("scene.xml"));
        assertThat(Shot.of(Document.read(folder.locate("scene.xml")), ShotOptions.NONE)
                        .scene(1))
                .isEqualTo(shot.scene(1));

        Shot clay =
                shot(", 'material': {'type': 'matte', 'color': 0.3}, 'materials': {'Cloth.001': {'type': 'pbr'}}", "");
        assertThat(colours(clay.scene(1))).containsExactly(Rgb.grey(0.3), Rgb.WHITE);
        assertThat(folder.refusal(() -> shot(", 'materials': {'Pine': {'type': 'pbr'}}", "")))
                .contains("scene.json:1:", "\"Pine\"", "\"Old oak\", \"Cloth.001\"");
    }

    @Test
    void lightsAndCamerasFollowInstancesAndTheUpAxis() {
        Scene scene = Shot.of(folder.json("""
                {'geometry': {'toy': {'type': 'model', 'file': 'toy.gltf', 'up': 'z'}}, 'camera': {'name': 'Front'},
                 'objects': [{'type': 'instance', 'geometry': 'toy', 'transform': {'scale': 2, 'translate': [5, 0, 0]}},
                             {'type': 'instance', 'geometry': 'toy'}]}"""), ShotOptions.NONE).scene(1);
        Light.Point large = (Light.Point) scene.lights().get(0);
        assertThat(large.position()).isEqualTo(new Vec3(5, 2, -6));
        assertThat(large.strength().red() / scene.lights().get(1).strength().red())
                .isCloseTo(4, within(1e-9));
        assertThat(scene.camera().position()).isEqualTo(new Vec3(5, 18, 0));
        assertThat(Census.of(scene).triangles()).isEqualTo(4);
        assertThat(shot(", 'lights': false", "").scene(1).lights()).isEmpty();
    }

    @Test
    void aModelsCameraMovesAndIsNeverCropped() {
        Shot riding = shot(", 'clip': 'Slide'", ", 'camera': {'name': 'Rider'}");
        assertThat(riding.scene(12).camera().position().x()).isCloseTo(6, within(1e-4));

        Camera.Window tall = shot("", ", 'camera': {'name': 'Front'}, 'image': {'width': 10, 'height': 20}")
                .scene(1)
                .camera()
                .window();
        assertThat(tall.right()).isCloseTo(2 * Math.tan(0.5), within(1e-6));
        assertThat(tall.top()).isCloseTo(4 * Math.tan(0.5), within(1e-6));
        assertThat(folder.refusal(() -> shot("", ", 'camera': {'name': 'Side'}")))
                .contains("\"Front\", \"Rider\"");
    }

    @Test
    void shapesAreSmoothedAndPointsSized() {
        folder.write(
                "p.ply",
                "ply\nformat ascii 1.0\nelement vertex 1\nproperty float x\nproperty float y\nproperty float z\nend_header\n1 2 3\n");
        Scene points = Shot.of(
                        folder.json("{'objects': [{'type': 'model', 'file': 'p.ply', 'radius': 0.5}]}"),
                        ShotOptions.NONE)
                .scene(1);
        assertThat(points.roughBounds().max()).isEqualTo(new Vec3(1.5, 2.5, 3.5));
        Mesh base = (Mesh)
                shot(", 'smooth': true", "").scene(1).still().objects().get(0).shape();
        assertThat(Vec3.of(base.normals(), 0).unit().z()).isCloseTo(1, within(1e-6));
    }

    @Test
    void missingFilesAreOneErrorOrAWarning() {
        folder.write("a.mtl", "newmtl a\nmap_Kd wood.png\n");
        folder.write("a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n");
        folder.write("b.obj", "mtllib b.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl b\nf 1 2 3\n");
        Document both =
                folder.json("{'objects': [{'type': 'model', 'file': 'a.obj'}, {'type': 'model', 'file': 'b.obj'}]}");
        assertThat(folder.refusal(() -> Shot.of(both, ShotOptions.NONE)))
                .contains("wood.png", "b.mtl", "--allow-missing");
        Shot shot = Shot.of(both.with("allowMissing=true"), ShotOptions.NONE);
        assertThat(shot.warnings()).anyMatch(warning -> warning.contains("wood.png") && warning.contains("b.mtl"));
        assertThat(shot.inputs()).contains(folder.locate("a.mtl"));
    }
}
