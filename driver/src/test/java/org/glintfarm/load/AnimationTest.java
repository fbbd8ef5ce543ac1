package org.glintfarm.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glintfarm.document.Document;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Vec3;
import org.glintfarm.storage.Location;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnimationTest {
    private SceneFolder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new SceneFolder(path);
    }

    private Shot shot(String json) {
        return Shot.of(folder.json(json), ShotOptions.NONE);
    }

    /** Keyframes from frames and values in turn. */
    private static String keys(String interpolation, Object... pairs) {
        return IntStream.range(0, pairs.length / 2)
                .mapToObj(key -> "{'frame': " + pairs[2 * key] + ", 'value': " + pairs[2 * key + 1] + "}")
                .collect(Collectors.joining(", ", "{'interpolation': '" + interpolation + "', 'keys': [", "]}"));
    }

    @ParameterizedTest
    @CsvSource({
        "step, 4, 2",
        "step, 5, 10",
        "linear, -7, 2",
        "linear, 2, 4",
        "linear, 99, 10",
        "smooth, 2, 3.25",
        "smooth, 3, 6"
    })
    void interpolates(String interpolation, int frame, double expected) {
        Shot shot = shot("{'objects': [], 'background': " + keys(interpolation, 5, "[10, 0, 0]", 1, 2) + "}");
        assertThat(shot.scene(frame).sky().colour().red()).isEqualTo(expected);
    }

    @Test
    void smoothCurvesMeetTheirKeysWithoutCornersOrOvershoot() {
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            int[] frames = {0, 100_000 + random.nextInt(100_000), 400_000, 500_000 + random.nextInt(400_000)};
            double[] values = random.doubles(4).toArray();
            Shot shot = shot("{'objects': [], 'ambient': "
                    + keys(
                            "smooth", frames[0], values[0], frames[1], values[1], frames[2], values[2], frames[3],
                            values[3])
                    + "}");
            IntToDoubleFunction at = frame -> shot.scene(frame).ambient().red();
            for (int key = 0; key < 3; key++) {
                assertThat(at.applyAsDouble(frames[key])).isEqualTo(values[key]);
                assertThat(at.applyAsDouble(frames[key] - 1) + at.applyAsDouble(frames[key] + 1))
                        .isCloseTo(2 * values[key], within(2e-9));
                assertThat(at.applyAsDouble(random.nextInt(frames[key], frames[key + 1])))
                        .isBetween(Math.min(values[key], values[key + 1]), Math.max(values[key], values[key + 1]));
            }
        }
    }

    @Test
    void aFrameHasThePixelsOfAStillWithItsValues() {
        String json = """
                {'image': {'width': 48, 'height': 32}, 'render': {'sampler': 'grid', 'samples': 4, 'maxBounces': BOUNCES},
                 'camera': {'position': [X, 2, 8], 'lookAt': [0, 0, 0]}, 'lights': [{'type': 'point', 'position': [3, 5, 4]}],
                 'objects': [{'type': 'plane', 'point': [0, -1, 0], 'normal': [0, 1, 0]},
                   {'type': 'group', 'transform': {'rotate': [0, TURN, 0]}, 'objects': [
                     {'type': 'sphere', 'center': [2, 0, 0], 'radius': 1, 'material': {'type': 'phong', 'diffuse': X, 'reflection': 0.5}}]}]}""";
        Scene frame = shot(json.replace("BOUNCES", keys("linear", 0, 0, 4, 3))
                        .replace("X", keys("linear", 0, 0, 4, 1))
                        .replace("TURN", keys("linear", 0, 0, 4, 600)))
                .scene(3);
        Scene still = shot(json.replace("BOUNCES", "2").replace("X", "0.75").replace("TURN", "90"))
                .scene(1);
        assertThat(frame.tracing()).isEqualTo(still.tracing());
        assertThat(Pictures.render(frame).pixels())
                .isEqualTo(Pictures.render(still).pixels());
    }

    @Test
    void onlyWhatMovesLeavesTheStillLayer() {
        String fade = keys("linear", 1, 1, 3, 0);
        Shot shot = shot("{'animation': {}, 'objects': [{'type': 'sphere', 'radius': " + fade + "},"
                + "{'type': 'sphere', 'radius': 1, 'material': {'type': 'matte', 'color': " + fade + "}},"
                + "{'type': 'sphere', 'radius': 1, 'transform': {'scale': [1, " + fade + ", 1]}}]}");
        assertThat(shot.frames()).containsExactly(1, 2, 3);
        assertThat(shot.scene(2).still()).isSameAs(shot.scene(1).still());
        assertThat(shot.scene(2).still().objects()).extracting(SceneObject::id).containsExactly(1);
        assertThat(shot.scene(2).moving().objects()).extracting(SceneObject::id).containsExactly(0, 2);
        assertThat(shot.scene(2).materials()).contains(new Material.Matte(Rgb.grey(0.5), Rgb.BLACK));
        assertThat(shot.scene(3).moving().objects()).isEmpty();
    }

    @Test
    void noiseChangesEachFrameUnlessLocked() {
        Shot free = shot("{'objects': []}");
        Shot locked = shot("{'objects': [], 'render': {'lockNoise': true}}");
        assertThat(free.scene(2)).isNotEqualTo(free.scene(1));
        assertThat(locked.scene(2)).isEqualTo(locked.scene(1));
    }

    @Test
    void validationFindsALateFault() {
        Shot shot = shot("{'animation': {'end': 99}, 'objects': [{'type': 'sphere', 'radius': "
                + keys("step", 1, 1, 90, -1) + "}]}");
        assertThat(folder.refusal(() -> shot.validate(shot.frames())))
                .endsWith("radius must be 0 or more, not -1 (at frame 90)");
    }

    @Test
    void sequencesMustExistAndAreReadAsTheirFramesComeUp() {
        folder.write("m-01.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        folder.write("m-02.obj", "v 0 0\n");
        Shot shot = shot("{'animation': {'end': 3}, 'camera': {'position': [0, 0, 3], 'lookAt': [0, 0, 0]},"
                + "'objects': [{'type': 'mesh', 'file': 'm-##.obj'}, {'type': 'mesh', 'file': 'm-##.obj'}]}");
        assertThat(shot.hasSequences()).isTrue();
        shot.validate(new int[] {1, 2});
        assertThat(shot.inputs()).extracting(Location::name).containsExactly("scene.json", "m-01.obj", "m-02.obj");
        assertThat(folder.refusal(() -> shot.validate(shot.frames()))).endsWith("m-03.obj: no such file (at frame 3)");
        assertThat(folder.refusal(() -> shot.scene(2))).startsWith("m-02.obj:1: expected three numbers");

        List<SceneObject> objects = shot.scene(1).moving().objects();
        assertThat(objects.get(0).shape())
                .isSameAs(objects.get(1).shape())
                .isNotSameAs(shot.scene(1).moving().objects().get(0).shape());
    }

    @Test
    void aTurntableLoopsWithoutRepeatingAFrame() {
        Document document = folder.json("{'camera': {'position': [1, 2, 5], 'lookAt': [1, 0, 0]}, 'objects': []}");
        Shot shot = Shot.of(document, new ShotOptions(0, 0, 0, 4));
        assertThat(shot.isAnimated()).isTrue();
        assertThat(shot.frames()).containsExactly(1, 2, 3, 4);
        List<Vec3> eyes = List.of(new Vec3(1, 2, 5), new Vec3(6, 2, 0), new Vec3(1, 2, -5), new Vec3(-4, 2, 0));
        for (int frame : shot.frames()) {
            Camera camera = shot.scene(frame).camera();
            assertThat(camera.position().minus(eyes.get(frame - 1)).length()).isLessThan(1e-12);
            assertThat(camera.position().plus(camera.direction()).minus(Vec3.X).length())
                    .isLessThan(1e-12);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "5 | [5]",
                "1-10x3 | [1, 4, 7, 10]",
                "-2-2 | [-2, -1, 0, 1, 2]",
                "-5--4 | [-5, -4]",
                "9, 1-3X2,3 | [1, 3, 9]"
            })
    void parsesFrameLists(String text, String frames) {
        assertThat(Arrays.toString(FrameList.parse(text))).isEqualTo(frames);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1,", "3-1", "1-5x0", "1.5", "1-99999999999", "-999999999-999999999"})
    void refusesBadFrameLists(String text) {
        assertThat(folder.refusal(() -> FrameList.parse(text))).startsWith("--frames");
    }
}
