package org.glintfarm.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.glintfarm.model.Model;
import org.glintfarm.model.Playing;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Cover;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Texture;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GltfTest {
    private final Path folder;
    private final Sketch sketch;

    GltfTest(@TempDir Path folder) {
        this.folder = folder;
        sketch = new Sketch(folder);
    }

    private static void assertNear(Vec3 actual, double x, double y, double z) {
        assertThat(actual.minus(new Vec3(x, y, z)).length()).as("%s", actual).isLessThan(1e-5);
    }

    private static String clip(String name, int node, String path, String interpolation) {
        return "{'name': '%s', 'channels': [{'sampler': 0, 'target': {'node': %d, 'path': '%s'}}], 'samplers': [{'input': 1, 'output': 2, 'interpolation': '%s'}]}"
                .formatted(name, node, path, interpolation);
    }

    private Playing<Transform> animated(String path, String interpolation) throws IOException {
        return sketch.read(Sketch.TRIANGLE + ", 'nodes': [{'mesh': 0}], 'animations': ["
                        + clip("a", 0, path, interpolation) + "]")
                .pieces()
                .get(0)
                .transform();
    }

    @Test
    void theDefaultSceneShowsItsNodesWithinTheirParentsAndSharesShapes() throws IOException {
        Model model = sketch.read(Sketch.TRIANGLE + """
                , 'scene': 1, 'scenes': [{'nodes': [3]}, {'nodes': [1]}], 'nodes': [
                {'mesh': 0, 'scale': [-2, 1, 1], 'rotation': [0, 0, 0.7071068, 0.7071068], 'translation': [1, 0, 0]},
                {'children': [0, 2], 'matrix': [3,0,0,0, 0,3,0,0, 0,0,3,0, 0,0,5,1]},
                {'mesh': 0, 'children': [], 'rotation': [0, 0, 0, 1.0000001]}, {'mesh': 0}]""");
        assertThat(model.pieces())
                .hasSize(2)
                .allMatch(piece -> piece.transform().isStill() && piece.shape().isStill());
        assertThat(model.pieces().get(1).shape().at(0)).isSameAs(Sketch.mesh(model, 0));
        assertNear(model.pieces().get(0).transform().at(0).point(Vec3.X), 3, -6, 5);
    }

    @Test
    void decodesInterleavedNormalizedAndSparseDataAndDropsUnusedVertices() throws IOException {
        sketch.bytes(
                        ", 'byteStride': 8",
                        99,
                        99,
                        99,
                        0,
                        0,
                        0,
                        0,
                        0,
                        -128,
                        0,
                        0,
                        0,
                        255,
                        0,
                        0,
                        51,
                        127,
                        0,
                        0,
                        0,
                        0,
                        255,
                        0,
                        255,
                        0,
                        0,
                        0,
                        0,
                        0,
                        0,
                        255,
                        0)
                .bytes("", 1, 2, 3)
                .bytes("", 0, 127, 0)
                .accessor("""
                        'bufferView': 1, 'componentType': 5120, 'normalized': true, 'type': 'VEC3', 'count': 4, 'sparse':
                        {'count': 1, 'indices': {'bufferView': 2, 'byteOffset': 2, 'componentType': 5121}, 'values': {'bufferView': 3}}""")
                .accessor(
                        "'bufferView': 1, 'byteOffset': 4, 'componentType': 5121, 'normalized': true, 'type': 'VEC4', 'count': 4")
                .accessor("'bufferView': 2, 'componentType': 5121, 'type': 'SCALAR', 'count': 3");
        Mesh mesh = Sketch.mesh(
                sketch.read(
                        "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 1, 'COLOR_0': 2}, 'indices': 3}]}]"),
                0);
        assertThat(mesh.positions()).containsExactly(-1, 0, 0, 1, 0, 0, 0, 1, 0);
        assertThat(mesh.triangles()).containsExactly(0, 1, 2);
        assertThat(mesh.colours()).containsExactly(1, 0, 0, 0, 1, 0, 0, 0, 1);
        assertThat(mesh.mapping().opacities()).containsExactly(0.2f, 1, 0);
    }

    @ParameterizedTest
    @CsvSource({"STEP, 0, 2", "STEP, 2.9, 2", "STEP, 3, 6", "LINEAR, 1.5, 3", "LINEAR, 9, 6"})
    void interpolatesBetweenKeysAndHoldsOutside(String interpolation, double seconds, double x) throws IOException {
        sketch.floats("SCALAR", 2, 1, 3).floats("VEC3", 2, 2, 0, 0, 6, 0, 0);
        assertNear(animated("translation", interpolation).at(seconds).origin(), x, 0, 0);
    }

    @Test
    void aSplineWithACubicsSlopesIsThatCubic() throws IOException {
        sketch.floats("SCALAR", 2, 1, 3).floats("VEC3", 6, 9, 9, 9, 1, 0, 0, 3, 0, 0, 27, 0, 0, 27, 0, 0, 9, 9, 9);
        Playing<Transform> moving = animated("translation", "CUBICSPLINE");
        new Random(1).doubles(20, 1, 3).forEach(t -> assertNear(moving.at(t).origin(), t * t * t, 0, 0));
    }

    @Test
    void turnsEvenlyTheShorterWayRound() throws IOException {
        sketch.floats("SCALAR", 2, 0, 2).floats("VEC4", 2, 0, 0, 0, 1, 0, 0, -Math.sin(1), -Math.cos(1));
        Playing<Transform> turning = animated("rotation", "LINEAR");
        new Random(2).doubles(20, 0, 2).forEach(t -> assertNear(turning.at(t).x(), Math.cos(t), Math.sin(t), 0));
    }

    @Test
    void keysThatChangeNothingLeaveANodeStill() throws IOException {
        sketch.floats("SCALAR", 2, 0, 1).floats("VEC3", 2, 4, 0, 0, 4, 0, 0);
        assertThat(animated("translation", "LINEAR"))
                .isEqualTo(new Playing.Still<>(Transform.translation(new Vec3(4, 0, 0))));
    }

    @Test
    void clipsPlayTogetherUnlessTheyCompeteOrOneIsChosen() throws IOException {
        Path file = sketch.floats("SCALAR", 2, 0, 2)
                .floats("VEC3", 2, 0, 0, 0, 4, 0, 0)
                .write(Sketch.TRIANGLE + ", 'nodes': [{'mesh': 0}, {'mesh': 0}], 'animations': "
                        + List.of(
                                clip("walk", 0, "translation", "LINEAR"),
                                clip("hop", 0, "translation", "STEP"),
                                clip("other", 1, "translation", "LINEAR")));
        Model all = sketch.read(file, Optional.empty());
        assertThat(all.seconds()).isEqualTo(2);
        assertNear(Sketch.bounds(all, 1).min(), 2, 0, 0);
        assertThat(sketch.warnings).singleElement().asString().endsWith("\"walk\", \"other\"; it also has \"hop\"");
        Model hop = sketch.read(file, Optional.of("hop"));
        assertNear(Sketch.bounds(hop, 1).max(), 1, 1, 0);
        assertThat(hop.pieces().get(1).transform().isStill()).isTrue();
        assertThatThrownBy(() -> sketch.read(file, Optional.of("run")))
                .hasMessageContaining("\"walk\", \"hop\", \"other\"");
    }

    @Test
    void morphsAndThenSkinsWhereverTheMeshsOwnNodeIs() throws IOException {
        sketch.floats("SCALAR", 2, 0, 1)
                .floats("VEC4", 2, 0, 0, 0, 1, 0, Math.sqrt(0.5), 0, Math.sqrt(0.5))
                .floats("VEC4", 3, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0)
                .floats("VEC4", 3, 1, 0, 0, 0, 0, 1, 0, 0, 0.5, 0.5, 0, 0)
                .floats(
                        "MAT4", 2, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0,
                        -1, 0, 0, 1)
                .floats("VEC3", 3, 0, 0, 0, 4, 0, 0, 0, 0, 0)
                .floats("VEC3", 3, 0, 0, 1, 0, 0, 1, 0, 0, 1);
        Model model = sketch.read("""
                'meshes': [{'weights': [0.5], 'primitives': [{'targets': [{'POSITION': 6}],
                  'attributes': {'POSITION': 0, 'JOINTS_0': 3, 'WEIGHTS_0': 4, 'NORMAL': 7}}]}],
                'nodes': [{'mesh': 0, 'skin': 0, 'translation': [9, 9, 9]}, {'children': [2]}, {'translation': [1, 0, 0]}],
                'skins': [{'joints': [1, 2], 'inverseBindMatrices': 5}], 'animations': """ + List.of(clip("a", 2, "rotation", "LINEAR")));
        assertNear(Sketch.bounds(model, 0).max(), 3, 1, 0);
        Mesh bent = Sketch.mesh(model, 1);
        assertThat(bent.positions()).containsExactly(new float[] {0, 0, 0, 1, 0, -2, 0.5f, 1, 0.5f}, within(1e-5f));
        assertNear(Vec3.of(bent.normals(), 3), 1, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "1366, 2"})
    void aWhiteSurfaceShowsASunsWattsOverPi(double lux, double watts) throws IOException {
        Model model = sketch.read("""
                'extensions': {'KHR_lights_punctual': {'lights': [{'type': 'directional', 'intensity': %s},
                  {'type': 'spot', 'spot': {'innerConeAngle': 0.5}}]}},
                'nodes': [{'rotation': [-0.7071068, 0, 0, 0.7071068], 'extensions': {'KHR_lights_punctual': {'light': 0}}},
                  {'extensions': {'KHR_lights_punctual': {'light': 1}}}]""".formatted(lux));
        Light.Directional sun = (Light.Directional) model.lights().get(0).at(0);
        assertNear(sun.direction(), 0, -1, 0);
        assertThat(sun.strength().red()).isCloseTo(watts / Math.PI, within(1e-9));
        Light.Spot spot = (Light.Spot) model.lights().get(1).at(0);
        assertNear(new Vec3(spot.innerAngle(), spot.outerAngle(), 0), 90 / Math.PI, 45, 0);
    }

    @Test
    void readsBothKindsOfCamera() throws IOException {
        List<Model.View> views = sketch.read("""
                'cameras': [{'type': 'perspective', 'perspective': {'yfov': 1.5707963, 'aspectRatio': 2}},
                  {'name': 'plan', 'type': 'orthographic', 'orthographic': {'xmag': 3, 'ymag': 2}}],
                'nodes': [{'name': 'hero', 'camera': 0, 'scale': [5, 5, 5], 'rotation': [0, 1, 0, 0]}, {'camera': 1}]""").cameras();
        assertThat(views).extracting(Model.View::name).containsExactly("hero", "plan");
        Camera hero = views.get(0).camera().at(0);
        assertNear(hero.direction(), 0, 0, 1);
        assertThat(hero.window().right()).isCloseTo(2, within(1e-6));
        assertThat(views.get(1).camera().at(0).window()).isEqualTo(new Camera.Window(-3, 3, -2, 2));
    }

    @Test
    void readsAMaterialWithItsExtensionsAndWarnsOnceOfAnother() throws IOException {
        ImageIO.write(
                new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("a b+100%.png").toFile());
        Material material = sketch.read("""
                'extensionsUsed': ['KHR_materials_sheen', 'KHR_materials_ior', 'KHR_materials_sheen'],
                'images': [{'uri': 'a%20b+100%.png'}], 'samplers': [{'wrapS': 33648, 'magFilter': 9728}],
                'textures': [{'source': 0, 'sampler': 0}], 'materials': [{'alphaMode': 'MASK', 'emissiveFactor': [1, 0, 0],
                  'pbrMetallicRoughness': {'metallicFactor': 0, 'baseColorTexture': {'index': 0, 'texCoord': 1}},
                  'extensions': {'KHR_materials_ior': {'ior': 2}, 'KHR_materials_emissive_strength': {'emissiveStrength': 8},
                    'KHR_materials_transmission': {'transmissionFactor': 0.5}, 'KHR_materials_volume':
                      {'thicknessFactor': 1, 'attenuationDistance': 2, 'attenuationColor': [0.25, 1, 1]}}}]""").materials().get(0).material();
        assertThat(material.plain())
                .isEqualTo(new Material.Pbr(
                        Rgb.WHITE, 0, 1, 2, 0.5, false, new Rgb(StrictMath.log(2), 0, 0), new Rgb(8, 0, 0)));
        assertThat(material.cover()).isEqualTo(new Cover(Cover.Mode.MASK, 1, 0.5, false));
        assertThat(material.glowsBehind()).isFalse();
        assertThat(material.textures()).extracting(Slot.Use::slot).containsExactly(Slot.COLOR, Slot.OPACITY);
        Texture map = material.textures().get(0).texture();
        assertThat(map)
                .isEqualTo(new Texture(
                        map.source(),
                        Encoding.SRGB,
                        Texture.Wrap.MIRROR,
                        Texture.Wrap.REPEAT,
                        true,
                        1,
                        Texture.Placement.IDENTITY));
        assertThat(sketch.warnings).singleElement().asString().contains("KHR_materials_sheen");
    }

    @Test
    void nodesMayNestDeeperThanTheStack() throws IOException {
        String chain = IntStream.range(1, 20_000)
                .mapToObj(next -> "{'translation': [0, 0, 1], 'children': [" + next + "]}, ")
                .collect(Collectors.joining());
        assertNear(
                Sketch.bounds(sketch.read(Sketch.TRIANGLE + ", 'nodes': [" + chain + "{'mesh': 0}]"), 0)
                        .min(),
                0,
                0,
                19_999);
    }

    @Test
    void aDoubleSidedSurfaceGlowsFromBothSides() throws IOException {
        Model model = sketch.read("'materials': [{'doubleSided': true, 'emissiveFactor': [1, 0, 0]}]");
        assertThat(model.materials().get(0).material().glowsBehind()).isTrue();
    }
}
