package org.glintfarm.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.glintfarm.document.Document;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.model.Outline;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Filter;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Tracing;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShotTest {
    private static final String BALL = "{'type': 'sphere', 'radius': 1}";
    private static final String TRIANGLE_OBJ = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

    private SceneFolder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new SceneFolder(path);
    }

    private Scene scene(String json) {
        return Shot.of(folder.json(json), ShotOptions.NONE).scene(1);
    }

    @Test
    void objectsAreNamedByTheirGroupsAndGeometryInEitherSyntax() throws IOException {
        Document document = folder.json("""
                {'geometry': {'wheel': {'type': 'sphere', 'radius': 1}},
                 'objects': [{'type': 'sphere', 'radius': 1},
                   {'type': 'group', 'name': 'car', 'objects': [
                     {'type': 'instance', 'geometry': 'wheel'},
                     {'type': 'instance', 'geometry': 'wheel', 'name': '007'},
                     {'type': 'sphere', 'radius': 2}]}]}""");
        document.write(folder.locate("copy.xml"));
        for (Document either : List.of(document, Document.read(folder.locate("copy.xml")))) {
            assertThat(Shot.of(either, ShotOptions.NONE).objectNames(1))
                    .containsExactly("sphere", "car/wheel", "car/007", "car");
        }
    }

    @Test
    void everySectionButObjectsHasDefaults() {
        Shot shot = Shot.of(folder.json("{'objects': [" + BALL + "]}"), ShotOptions.NONE);
        Scene scene = shot.scene(1);
        assertThat(shot.isAnimated()).isFalse();
        assertThat(shot.frames()).containsExactly(1);
        assertThat(scene.picture()).isEqualTo(new Picture(960, 640, Encoding.SRGB));
        assertThat(scene.tracing())
                .isEqualTo(new Tracing(
                        Tracing.Method.WHITTED,
                        new Sampler.Sobol(16, 0, 1),
                        Filter.BOX,
                        5,
                        0,
                        true,
                        Double.POSITIVE_INFINITY,
                        0));
        assertThat(scene.materials()).containsExactly(new Material.Matte(Rgb.grey(0.8), Rgb.BLACK));
        assertThat(scene.camera()
                        .position()
                        .unit()
                        .dot(scene.camera().direction().unit()))
                .isCloseTo(-1, within(1e-12));
        assertThat(scene.camera().position().length()).isBetween(1 / Math.sin(Math.toRadians(20)), 6.0);
        assertThat(shot.warnings()).singleElement().asString().contains("no lights");
    }

    @Test
    void letterCaseChangesNothing() {
        String json = """
                {'image': {'encoding': 'linear'}, 'camera': {'position': [0, 0, 5], 'lookAt': [0, 0, 0]},
                 'lights': [{'type': 'point', 'position': [1, 2, 3], 'falloff': 'inverseSquare'}],
                 'materials': {'red': {'type': 'phong', 'highlight': 'blinn'}},
                 'objects': [{'type': 'sphere', 'radius': 1, 'material': 'Red'}]}""";
        assertThat(scene(json.toUpperCase(Locale.ROOT))).isEqualTo(scene(json));
    }

    @Test
    void optionsOverrideTheScene() {
        Document document = folder.json("{'image': {'width': 5}, 'render': {'sampler': 'grid'}, 'objects': []}");
        Scene scene = Shot.of(document, new ShotOptions(30, 20, 9, 0)).scene(1);
        assertThat(scene.picture().whole()).isEqualTo(new Region(0, 0, 30, 20));
        assertThat(scene.tracing().sampler()).isEqualTo(new Sampler.Grid(3));
        assertThat(folder.refusal(() -> Shot.of(document, new ShotOptions(0, 0, 5, 0))))
                .isEqualTo("--samples: samples must be a square for the grid sampler, such as 4 or 9, not 5");
    }

    @Test
    void scalesThenRotatesThenTranslatesFromTheInsideOut() {
        Census census = Census.of(scene("""
                {'objects': [{'type': 'plane', 'point': [0, 0, 0], 'normal': [0, 1, 0]},
                  {'type': 'group', 'transform': {'scale': 10}, 'objects': [
                    {'type': 'sphere', 'center': [1, 0, 0], 'radius': 1,
                     'transform': {'translate': [0, 0, 5], 'rotate': [0, 0, 90], 'scale': [2, 1, 1]}}]}]}"""));
        assertThat(census.spheres()).isEqualTo(1);
        assertThat(census.bounds().min().stream().map(Math::round)).containsExactly(-10L, 0L, 40L);
        assertThat(census.bounds().max().stream().map(Math::round)).containsExactly(10L, 40L, 60L);
        assertThat(Census.of(scene("{'objects': []}")).bounds()).isNull();
    }

    @Test
    void instancesShareOneMeshAndTakeTheNearestMaterial() {
        folder.write("t.obj", TRIANGLE_OBJ);
        Scene scene = scene("""
                {'materials': {'a': {'type': 'matte', 'color': 1}, 'b': {'type': 'matte', 'color': 2}, 'c': {'type': 'matte', 'color': 3}},
                 'geometry': {'pair': {'type': 'group', 'material': 'a', 'objects': [
                   {'type': 'mesh', 'file': 't.obj'}, {'type': 'mesh', 'file': './t.obj', 'material': 'b'}]}},
                 'objects': [{'type': 'instance', 'geometry': 'pair'},
                             {'type': 'instance', 'geometry': 'pair', 'material': 'c', 'transform': {'rotate': [0, 0, 45]}}]}""");
        List<SceneObject> objects = scene.objects().toList();
        assertThat(objects).extracting(SceneObject::id).containsExactly(0, 1, 2, 3);
        assertThat(objects)
                .allSatisfy(object ->
                        assertThat(object.shape()).isSameAs(objects.get(0).shape()));
        assertThat(objects)
                .extracting(object -> scene.materials()
                        .get(object.material())
                        .asPhong()
                        .diffuse()
                        .red())
                .containsExactly(1.0, 2.0, 3.0, 2.0);
        assertThat(Census.of(scene).triangles()).isEqualTo(4);
        assertThat(Census.of(scene).bounds().max()).containsExactly(1.0, 1.0, 0.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type': 'sphere', 'raduis': 1}                     | unknown sphere key "raduis"; did you mean "radius"?
            {'tpye': 'sphere'}                                  | unknown object key "tpye"; did you mean "type"?
            {'type': 'shpere'}                                  | unknown object type "shpere"; did you mean "sphere"?
            {'type': 'sphere'}                                  | sphere needs "radius"
            {'type': 'sphere', 'radius': -1}                    | radius must be more than 0, not -1
            {'type': 'sphere', 'radius': NaN}                   | radius must be a number from -1e12 to 1e12, not NaN
            {'type': 'sphere', 'radius': '1'}                   | radius must be a number, not the text "1"
            {'type': 'sphere', 'radius': 1, 'Radius': 1}        | "Radius" is given twice
            {'type': 'sphere', 'radius': 1, 'center': [1, 2]}   | center must be [x, y, z], not a list of 2
            {'type': 'sphere', 'radius': 1, 'material': 'rde'}  | unknown material "rde"; did you mean "red"?
            {'type': 'sphere', 'radius': 1, 'transform': {'scale': [1, 0, 1]}} | scale must be at least 1e-12 in size, not 0
            {'type': 'sphere', 'radius': 1e7, 'transform': {'scale': 1e7}}     | this object reaches farther than 1e12
            {'type': 'plane', 'point': [0,0,0], 'normal': [0,0,0]}             | normal must not be [0, 0, 0]
            {'type': 'cone', 'base': [0,0,0], 'apex': [0,0,0], 'baseRadius': 1} | a cone needs an apex apart from its base
            {'type': 'polygon', 'points': [[0,0,0], [1,0,0], [1,1,1], [0,1,0]]} | must lie in one plane
            {'type': 'polygon', 'points': [[0,0,0], [2,2,0], [2,0,0], [0,1,0]]} | edges cross
            {'type': 'mesh', 'file': 'absent.obj'}              | absent.obj: no such file
            {'type': 'mesh', 'file': 'a.fbx'}                   | file must be an .obj, .ply or .stl file
            {'type': 'instance', 'geometry': 'x'}               | unknown geometry "x\"""")
    void refusesBadObjectsAtTheirLine(String object, String cause) {
        assertThat(folder.refusal(
                        () -> scene("{'materials': {'red': {'type': 'matte'}}, 'objects': [\n" + object + "]}")))
                .startsWith("scene.json:2:")
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'camera': {'position': [0,5,0], 'lookAt': [0,0,0]}    | up is parallel to its view
            'camera': {'position': [1,1,1], 'lookAt': [1,1,1]}    | lookAt is the camera's own position
            'camera': {'lookAt': [0,0,0], 'direction': [0,0,1]}   | "lookAt" or "direction", not both
            'camera': {'fov': 180}                                | fov must be more than 0 and less than 180
            'camera': {'window': [-1, 1, -1, 1]}                  | camera needs "focal"
            'image': {'width': 1.5}                               | width must be a whole number from 1 to 1000000
            'render': {'maxBounces': 257}                         | maxBounces must be a whole number from 0 to 256
            'background': [1, -1, 0]                              | background must be 0 or more
            'light': []                                           | did you mean "lights"?
            'animation': {'start': 5, 'end': 2}                   | the last frame, 2, is before the first, 5
            'ambient': {'keys': []}                               | at least one keyframe
            'ambient': {'keys': [{'frame': 1, 'value': 1}, {'frame': 1, 'value': 2}]} | frame 1 has two keys
            'geometry': {'a': {'type': 'instance', 'geometry': 'a'}} | geometry "a" contains itself""")
    void refusesBadSectionsAtTheirLine(String section, String cause) {
        assertThat(folder.refusal(() -> scene("{'objects': [],\n" + section + "}")))
                .startsWith("scene.json:2:")
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource({"40, 2, at most 2000000", "5000, 1, nested more than 100 deep"})
    void refusesGeometryThatGrowsWithoutBound(int levels, int copies, String cause) {
        StringBuilder geometry = new StringBuilder("'g0': {'type': 'group', 'objects': []}");
        for (int level = 1; level <= levels; level++) {
            String instance = "{'type': 'instance', 'geometry': 'g" + (level - 1) + "'},";
            geometry.append(", 'g" + level + "': {'type': 'group', 'objects': [" + instance.repeat(copies) + "]}");
        }
        for (String objects : List.of("", "{'type': 'instance', 'geometry': 'g" + levels + "'}")) {
            assertThat(folder.refusal(() -> scene("{'geometry': {" + geometry + "}, 'objects': [" + objects + "]}")))
                    .contains(cause);
        }
    }

    @Test
    void onlyMeshesWithoutATransformCountEachTimeTowardsTheLimit() {
        folder.write("t.obj", TRIANGLE_OBJ + "f 1 2 3\n".repeat(50_000));
        String objects = "{'type': 'mesh', 'file': 't.obj'},".repeat(2000);
        assertThat(folder.refusal(() -> scene("{'objects': [" + objects + "]}")))
                .contains("at most 100000000");
        Scene instanced =
                scene("{'objects': [{'type': 'group', 'transform': {'scale': 2}, 'objects': [" + objects + "]}]}");
        assertThat(Census.of(instanced).triangles()).isEqualTo(100_002_000);
    }

    @Test
    void aBareModelIsALitScene() {
        Shot shot =
                Shot.open(folder.write("part #1.obj", TRIANGLE_OBJ), ModelOptions.NONE, List.of(), ShotOptions.NONE);
        assertThat(Census.of(shot.scene(1)).triangles()).isEqualTo(1);
        assertThat(shot.warnings()).isEmpty();
    }

    @Test
    void concavePolygonsKeepTheirAreaAndTheirFront() {
        Random random = new Random(2);
        for (int round = 0; round < 300; round++) {
            int count = 4 + random.nextInt(30);
            Transform turn =
                    Transform.rotation(new Vec3(random.nextInt(8), random.nextInt(8), random.nextDouble()).times(45));
            double step = 2 * Math.PI / count;
            double[] radii = random.doubles(count, 0.1, 1).toArray();
            List<Vec3> points = new ArrayList<>();
            double area = 0;
            for (int corner = 0; corner < count; corner++) {
                points.add(
                        turn.point(new Vec3(Math.cos(corner * step), Math.sin(corner * step), 0).times(radii[corner])));
                area += radii[corner] * radii[(corner + 1) % count] * Math.sin(step) / 2;
            }
            points.add(points.get(round % 2 == 0 ? 0 : count - 1));
            int[] corners = new Outline(points).triangles().orElseThrow();
            assertThat(corners).hasSize(3 * (points.size() - 2));
            for (int at = 0; at < corners.length; at += 3) {
                Vec3 a = points.get(corners[at]);
                double part = points.get(corners[at + 1])
                                .minus(a)
                                .cross(points.get(corners[at + 2]).minus(a))
                                .dot(turn.z())
                        / 2;
                assertThat(part).isGreaterThan(-1e-12);
                area -= part;
            }
            assertThat(area).isCloseTo(0, within(1e-9));
        }
    }

    @Test
    void anyOutlineIsCutOrDeclined() {
        Random random = new Random(3);
        for (int round = 0; round < 3000; round++) {
            List<Vec3> points = Stream.generate(
                            () -> new Vec3(random.nextInt(3), random.nextInt(3), random.nextInt(5) == 0 ? 1 : 0))
                    .limit(3 + random.nextInt(6))
                    .toList();
            new Outline(points)
                    .triangles()
                    .ifPresent(corners -> assertThat(corners).hasSize(3 * (points.size() - 2)));
        }
    }
}
