package org.glintfarm.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.glintfarm.document.Document;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.scene.Pass;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Scene;
import org.glintfarm.tile.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Textures as a scene's file gives them, on a square that fills a picture of 8 by 8 pixels. */
class TextureKeysTest {
    private static final PixelFormat FORMAT =
            new PixelFormat(PixelFormat.Depth.FLOAT, true, List.of(Pass.ALBEDO, Pass.NORMAL));

    private final SceneFolder folder;

    TextureKeysTest(@TempDir Path temp) throws IOException {
        folder = new SceneFolder(temp);
        png("quarters.png", 0xffff0000, 0xff00ff00, 0xff0000ff, 0xff808080);
        png("holes.png", 0xff000000, 0x00ffffff, 0x33ffffff, 0xffffffff);
        png("tilt.png", 0xffc080e0, 0xff80c0e0, 0xff8080ff, 0xff8080ff);
        folder.write("glow.hdr", new byte[] {
            '#',
            '?',
            'R',
            'G',
            'B',
            'E',
            10,
            10,
            '-',
            'Y',
            ' ',
            '1',
            ' ',
            '+',
            'X',
            ' ',
            '1',
            10,
            64,
            32,
            16,
            (byte) 132
        });
    }

    /** Each of four colours fills a quarter, in reading order. */
    private void png(String name, int... argb) throws IOException {
        BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_INT_ARGB);
        for (int at = 0; at < 64; at++) {
            image.setRGB(at % 8, at / 8, argb[at / 32 * 2 + at % 8 / 4]);
        }
        ImageIO.write(image, "png", folder.path().resolve(name).toFile());
    }

    private Shot shot(String material, String sections) {
        return Shot.of(folder.json("""
                {'image': {'width': 8, 'height': 8}, 'render': {'sampler': 'center'},
                 'camera': {'position': [0, 0, 1], 'lookAt': [0, 0, 0], 'fov': 90}%s,
                 'objects': [{'type': 'polygon', 'points': [[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]],
                              'material': %s}]}""".formatted(sections, material)), ShotOptions.NONE);
    }

    /** Some channels of a pixel well inside a quarter. */
    private static float[] seen(Scene scene, int quarter, String first, int count) {
        float[] all = new float[64 * FORMAT.channels().size()];
        byte[] pixels = Stage.of(scene)
                .render(scene.picture().whole(), FORMAT, () -> false)
                .pixels();
        ByteBuffer.wrap(pixels).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(all);
        int pixel = 9 + quarter % 2 * 4 + quarter / 2 * 32;
        int at = pixel * FORMAT.channels().size() + FORMAT.channels().indexOf(first);
        return Arrays.copyOfRange(all, at, at + count);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'file': 'quarters.png'                                        | 0 | 1 | 0 | 0
            'file': 'quarters.png'                                        | 1 | 0 | 1 | 0
            'file': 'quarters.png'                                        | 3 | 0.2159 | 0.2159 | 0.2159
            'file': 'quarters.png', 'encoding': 'linear'                  | 3 | 0.502 | 0.502 | 0.502
            'file': 'quarters.png', 'factor': [0.5, 1, 1]                 | 0 | 0.5 | 0 | 0
            'file': 'quarters.png', 'channel': 'green'                    | 1 | 1 | 1 | 1
            'file': 'quarters.png', 'offset': [0, 0.5]                    | 0 | 0 | 0 | 1
            'file': 'quarters.png', 'offset': [0.5, 0]                    | 1 | 1 | 0 | 0
            'file': 'quarters.png', 'offset': [1, 0], 'wrap': 'clamp'     | 0 | 0 | 1 | 0
            'file': 'quarters.png', 'offset': [1, 0], 'wrap': 'mirror'    | 1 | 1 | 0 | 0
            'file': 'quarters.png', 'scale': 0.5                          | 3 | 1 | 0 | 0
            'file': 'quarters.png', 'rotation': 90                        | 0 | 0 | 0 | 1
            'file': 'glow.hdr', 'factor': 0.125                           | 0 | 0.5 | 0.25 | 0.125
            'type': 'checker', 'even': [1, 1, 0], 'odd': 0.25             | 3 | 1 | 1 | 0
            'type': 'checker', 'even': [1, 1, 0], 'odd': 0.25             | 2 | 0.25 | 0.25 | 0.25
            """)
    void aColourShowsInThePictureAndInTheAlbedo(String texture, int quarter, float red, float green, float blue) {
        Scene scene = shot(
                        "{'type': 'matte', 'color': {" + texture + "}}",
                        ", 'lights': [{'type': 'directional', 'direction': [0, 0, -1]}]")
                .scene(1);
        float[] colour = {red, green, blue};
        assertThat(seen(scene, quarter, "R", 3)).containsExactly(colour, within(0.005f));
        assertThat(seen(scene, quarter, "albedo.R", 3)).containsExactly(colour, within(0.005f));
    }

    @Test
    void anHdrGlowsBeyondWhite() {
        Scene scene =
                shot("{'type': 'matte', 'emission': {'file': 'glow.hdr'}}", "").scene(1);
        assertThat(seen(scene, 0, "R", 3)).containsExactly(new float[] {4, 2, 1}, within(0.04f));
    }

    @Test
    void aNormalMapIsLinearAndShowsInTheNormalPass() {
        Scene scene = shot("{'type': 'pbr', 'normalMap': {'file': 'tilt.png', 'strength': 0.5}}", "")
                .scene(1);
        // (0.5 x 129, 0.5 x 1, 193), at unit length.
        assertThat(seen(scene, 0, "normal.X", 3)).containsExactly(new float[] {0.317f, 0.002f, 0.948f}, within(0.002f));
        assertThat(seen(scene, 1, "normal.X", 3)).containsExactly(new float[] {0.002f, 0.317f, 0.948f}, within(0.002f));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'file': 'holes.png'}                | 0 | 1
            {'file': 'holes.png'}                | 1 | 0
            {'file': 'holes.png'}                | 2 | 0.2
            {'file': 'holes.png'}, 'cutoff': 0.1 | 2 | 1
            {'file': 'quarters.png'}             | 3 | 0.502
            """)
    void opacityIsAlphaOrElseGrey(String opacity, int quarter, float expected) {
        Scene scene = shot(
                        "{'type': 'matte', 'color': 0, 'emission': 1, 'opacity': " + opacity + "}", ", 'background': 0")
                .scene(1);
        assertThat(seen(scene, quarter, "R", 1)[0]).isCloseTo(expected, within(0.002f));
    }

    @Test
    void xmlSaysTheSame() throws IOException {
        Shot json = shot("""
                {'type': 'pbr', 'color': {'file': 'quarters.png', 'scale': [2, 3], 'blocky': true, 'factor': [1, 0.5, 1]},
                 'roughness': {'type': 'checker', 'odd': 0.5}, 'normalMap': {'file': 'tilt.png', 'strength': 2}}""", "");
        Document typed = folder.xml("""
                <scene version="1">
                  <objects><sphere center="0 0 0" radius="1"><material type="pbr">
                    <color file="quarters.png" scale="2 3" blocky="true" factor="1 0.5 1"/>
                    <roughness type="checker" odd="0.5"/>
                    <normalMap file="tilt.png" strength="2"/>
                  </material></sphere></objects>
                </scene>""");
        assertThat(Shot.of(typed, ShotOptions.NONE).scene(1).materials())
                .isEqualTo(json.scene(1).materials());
        json.document().write(folder.locate("converted.xml"));
        assertThat(Shot.of(Document.read(folder.locate("converted.xml")), ShotOptions.NONE)
                        .scene(1))
                .isEqualTo(json.scene(1));
        assertThat(json.inputs()).contains(folder.locate("quarters.png"), folder.locate("tilt.png"));
    }

    @Test
    void missingFilesAreListedTogetherOrLeftOut() {
        String material =
                "{'type': 'matte', 'color': {'file': 'a.png', 'factor': 0.5}, 'normalMap': {'file': 'b.png'}}";
        assertThat(folder.refusal(() -> shot(material, ""))).contains("2 files", "a.png", "b.png", "--allow-missing");
        Shot lenient = shot(material, ", 'allowMissing': true");
        assertThat(lenient.warnings()).anyMatch(warning -> warning.contains("a.png"));
        assertThat(seen(lenient.scene(1), 0, "albedo.R", 3)).containsOnly(0.5f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "no picture"})
    void aFileThatIsNoPictureIsNamed(String content) {
        folder.write("bad.png", content);
        assertThat(folder.refusal(() -> shot("{'type': 'matte', 'color': {'file': 'bad.png'}}", "")))
                .startsWith("bad.png: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'color': 'quarters.png'                            | a texture such as {"file": "wood.png"}
            'normalMap': 'tilt.png'                            | {"file":
            'color': {}                                        | file
            'color': {'file': 'tilt.png', 'scael': 2}          | "scale"
            'color': {'file': 'tilt.png', 'wrap': 'tile'}      | mirror
            'color': {'file': 'tilt.png', 'scale': [1, 2, 3]}  | a number or [u, v]
            'color': {'file': 'tilt.png', 'factor': 255}       | from 0 to 1
            'color': {'file': 'tilt.png', 'uvSet': 8}          | 0 to 7
            'color': {'type': 'checker', 'file': 'tilt.png'}   | "file"
            'color': {'type': 'checker', 'even': [255, 0, 0]}  | from 0 to 1
            'normalMap': {'file': 'tilt.png', 'factor': 2}     | "factor"
            """)
    void refuses(String keys, String message) {
        assertThat(folder.refusal(() -> shot("{'type': 'pbr', " + keys + "}", "")))
                .startsWith("scene.json:4:")
                .contains(message);
    }
}
