package org.glintfarm.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.Arrays;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Scene;
import org.glintfarm.tile.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pictures of a glowing ball at the origin, seen from 10 units away. */
class OpticsTest {
    private static final int SIDE = 40;

    private SceneFolder folder;

    /** A bright patch: its area, and its mean squared distance from the picture's centre, in pixels. */
    private record Blob(double area, double moment) {
        static Blob in(Scene scene) {
            byte[] rgb = Pictures.render(scene).pixels();
            double area = 0;
            double moment = 0;
            for (int y = 0; y < SIDE; y++) {
                for (int x = 0; x < SIDE; x++) {
                    double level = (rgb[3 * (y * SIDE + x)] & 0xff) / 255.0;
                    area += level;
                    moment += level * (Math.pow(x + 0.5 - SIDE / 2.0, 2) + Math.pow(y + 0.5 - SIDE / 2.0, 2));
                }
            }
            return new Blob(area, moment / area);
        }
    }

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new SceneFolder(path);
    }

    private Scene scene(String render, String camera) {
        String json = """
                {'image': {'width': 40, 'height': 40, 'encoding': 'linear'}, 'render': {'samples': 64, %s},
                 'camera': {'position': [0, 0, 10], %s},
                 'objects': [{'type': 'sphere', 'radius': 1, 'material': {'type': 'matte', 'color': 0, 'emission': 1}}]}""";
        return Shot.of(folder.json(json.formatted(render, camera)), ShotOptions.NONE)
                .scene(1);
    }

    /** Each is 8 units high, so the ball's radius is 5 pixels. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            whitted | 'height': 8
            path    | 'height': 8
            whitted | 'window': [-4, 4, -4, 4]
            whitted | 'window': [-2, 2, -2, 2], 'focal': 5
            whitted | 'fov': 43.6028
            """)
    void anOrthographicViewHasItsScale(String integrator, String size) {
        Blob ball = Blob.in(scene("'integrator': '" + integrator + "'", "'projection': 'orthographic', " + size));
        assertThat(ball.area()).isCloseTo(Math.PI * 25, withinPercentage(0.5));
    }

    /** Twice as far as the focus, a point's blur circle is as wide as the lens: 10 pixels. A disc's moment is r²/2. */
    @ParameterizedTest
    @ValueSource(strings = {"whitted", "path"})
    void aLensSpreadsLightOverItsBlurCircle(String integrator) {
        String render = "'integrator': '" + integrator + "'";
        Blob sharp = Blob.in(scene(render, "'fov': 43.6028"));
        Blob blurred = Blob.in(scene(render, "'fov': 43.6028, 'aperture': 2, 'focusDistance': 5"));
        assertThat(blurred.area()).isCloseTo(sharp.area(), withinPercentage(2));
        assertThat(blurred.moment() - sharp.moment()).isCloseTo(12.5, withinPercentage(5));
    }

    @Test
    void aFilterAddsItsVarianceOnEachAxis() {
        Blob box = Blob.in(scene("'filter': 'box'", "'fov': 60"));
        Blob gaussian = Blob.in(scene("'filter': 'gaussian'", "'fov': 60"));
        assertThat(gaussian.moment() - box.moment()).isCloseTo(2 * (0.25 - 1.0 / 12), within(0.04));
    }

    @Test
    void aPixelIsTheSameInAnyRegion() {
        Scene scene = scene("'filter': 'blackmanHarris'", "'aperture': 2, 'focusDistance': 5");
        byte[] whole = Pictures.render(scene).pixels();
        int start = 3 * (19 * SIDE + 11);
        assertThat(Stage.of(scene)
                        .render(new Region(11, 19, 21, 1), () -> false)
                        .pixels())
                .isEqualTo(Arrays.copyOfRange(whole, start, start + 3 * 21));
    }

    @Test
    void focusIsOnWhatTheCameraLooksAt() {
        assertThat(scene("", "'aperture': 1, 'lookAt': [0, 0, 3]").camera().lens())
                .isEqualTo(new Camera.Lens(1, 7));
        assertThat(scene("", "'aperture': 1, 'direction': [0, 3, -4]")
                        .camera()
                        .lens()
                        .focusDistance())
                .isCloseTo(8, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'height': 2                            | only a camera whose projection is "orthographic" has a height
            'projection': 'ortographic'            | did you mean "orthographic"?
            'aperture': -1                         | aperture must be 0 or more
            'aperture': 1, 'direction': [0, 0, 1]  | not in front of the camera, so it needs "focusDistance"
            """)
    void refuses(String camera, String message) {
        assertThat(folder.refusal(() -> scene("", camera)))
                .startsWith("scene.json:2:")
                .contains(message);
    }
}
