package org.glintfarm.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Vec3;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Materials, lights and skies, as a scene's file gives them. */
class LightingTest {
    private SceneFolder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new SceneFolder(path);
    }

    private Shot shot(String sections) {
        return Shot.of(folder.json("{" + sections + ", 'objects': []}"), ShotOptions.NONE);
    }

    /** Red, white, green and blue texels around the horizon, at an eighth of full brightness. */
    private void writeMap(String name, char blue) {
        String texels = "@\0\0\177" + "@@@\177" + "\0@\0\177" + "\0\0" + blue + "\177";
        folder.write(name, "#?RADIANCE\n\n-Y 1 +X 4\n" + texels);
    }

    @Test
    void xmlSaysTheSame() {
        Scene scene = Shot.of(folder.xml("""
                        <scene version="1">
                          <materials><pbr name="a" color="1 0.5 0" roughness="0" transmission="1" thin="true"/></materials>
                          <lights>
                            <spot position="0 4 0" lookAt="0 1 0" innerAngle="10" outerAngle="20" intensity="3"/>
                            <directional direction="1 0 0" angle="0.5"/>
                          </lights>
                          <objects/>
                        </scene>"""), ShotOptions.NONE).scene(1);
        assertThat(scene.materials())
                .contains(new Material.Pbr(new Rgb(1, 0.5, 0), 0, 0, 1.5, 1, true, Rgb.BLACK, Rgb.BLACK));
        assertThat(scene.lights())
                .containsExactly(
                        new Light.Spot(new Vec3(0, 4, 0), new Vec3(0, -3, 0), 10, 20, Rgb.grey(3), Light.Falloff.NONE),
                        new Light.Directional(Vec3.X, Rgb.WHITE, 0.5));
    }

    @Test
    void attenuationColorIsWhatIsLeftAfterItsDistance() {
        Shot shot =
                shot("'materials': {'a': {'type': 'pbr', 'attenuationColor': [1, 0.3, 0], 'attenuationDistance': 4}}");
        Rgb rate = ((Material.Pbr) shot.scene(1).materials().get(1)).absorption();
        assertThat(new double[] {Math.exp(-4 * rate.red()), Math.exp(-4 * rate.green()), Math.exp(-4 * rate.blue())})
                .containsExactly(new double[] {1, 0.3, 0}, within(1e-12));
        assertThat(rate.blue()).isFinite();
    }

    @Test
    void aTurningMapIsReadOnce() {
        writeMap("sky.HDR", '@');
        Shot shot = shot("""
                'background': {'file': 'sky.HDR', 'intensity': 2,
                               'rotation': {'keys': [{'frame': 1, 'value': 0}, {'frame': 5, 'value': 100}]}}""");
        assertThat(shot.scene(2).sky().rotation()).isEqualTo(25);
        assertThat(shot.scene(2).sky().colour()).isEqualTo(Rgb.grey(2));
        assertThat(shot.scene(2).sky().map()).isSameAs(shot.scene(4).sky().map());
        assertThat(shot.inputs()).contains(folder.locate("sky.HDR"));
    }

    @Test
    void aMapMayBeASequence() {
        writeMap("sky1.hdr", '@');
        writeMap("sky2.hdr", ' ');
        Shot shot = shot("'background': {'file': 'sky#.hdr'}, 'animation': {'end': 3}");
        assertThat(shot.scene(1).sky().map().rgb()).endsWith(0.125f);
        assertThat(shot.scene(2).sky().map().rgb()).endsWith(0.0625f);
        assertThat(folder.refusal(() -> shot.validate(shot.frames()))).contains("sky3.hdr: no such file");
    }

    @ParameterizedTest
    @CsvSource({"path, 0, 255, 0", "whitted, 0, 255, 0", "path, 90, 0, 0", "whitted, -90, 255, 255"})
    void rotationTurnsAMapAsItWouldAnObject(String integrator, int rotation, int green, int red) {
        writeMap("sky.hdr", '@');
        String sections = """
                'image': {'width': 1, 'height': 1, 'encoding': 'linear'}, 'render': {'integrator': '%s', 'sampler': 'center'},
                'camera': {'direction': [1, 0, 1]}, 'background': {'file': 'sky.hdr', 'intensity': 8, 'rotation': %d}""";
        byte[] rgb = Pictures.render(
                        shot(sections.formatted(integrator, rotation)).scene(1))
                .pixels();
        assertThat(rgb).startsWith(red, green);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            path    | 'materials': {'a': {'type': 'phong', 'ambient': 1}}  | the picture is black
            path    | 'background': 1                                      |
            path    | 'materials': {'a': {'type': 'matte', 'emission': 1}} |
            preview | 'background': 1                                      |
            whitted | 'background': 1                                      | only if render.integrator is path
            """)
    void warnsOfDarkness(String integrator, String section, @Nullable String warning) {
        String warnings = String.join(
                "",
                shot("'render': {'integrator': '" + integrator + "'}, " + section)
                        .warnings());
        assertThat(warnings).matches(warning == null ? "" : ".*" + warning + ".*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'materials': {'a': {'type': 'pbr', 'color': [255, 0, 0]}} | color must be from 0 to 1, not 255
            'materials': {'a': {'type': 'pbr', 'metalic': 1}}         | did you mean "metallic"?
            'lights': [{'type': 'spot', 'position': [0, 0, 0]}]       | needs "lookAt" or "direction"
            'lights': [{'type': 'spot', 'position': [0, 0, 0], 'innerAngle': 50}] | innerAngle must be at most outerAngle
            'background': 'sky.hdr'                                   | a map such as {"file": "sky.hdr"}
            'background': {'file': 'sky.gif'}                         | must be an .hdr or .exr file
            'background': {'file': 'sky.exr'}                         | sky.exr: no such file
            """)
    void refuses(String section, String message) {
        assertThat(folder.refusal(() -> shot(section)))
                .startsWith("scene.json:1:")
                .contains(message);
    }
}
