package org.glintfarm.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.image.LinearImages;
import org.glintfarm.scene.Image;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinearImagesTest {
    private static final Path OIIOTOOL = Path.of("/usr/bin/oiiotool");

    private SceneFolder folder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new SceneFolder(path);
    }

    private static Image corpus(String name) throws IOException {
        return LinearImages.read(SceneFolder.locate(Outside.file("corpus/" + name)));
    }

    private static DoubleSummaryStatistics statistics(Image image, int channel) {
        return IntStream.range(0, image.width() * image.height())
                .mapToDouble(texel -> image.rgb()[3 * texel + channel])
                .summaryStatistics();
    }

    /** OpenImageIO's 70 x 37 picture, whose red rises to the right and whose green rises downwards. */
    private Path ramps(String name, String options) throws IOException, InterruptedException {
        assumeTrue(Files.exists(OIIOTOOL), OIIOTOOL + " is absent");
        String corners = "fill:topleft=0,0,0.5:topright=1,0,0.5:bottomleft=0,1,0.5:bottomright=1,1,0.5";
        String command = OIIOTOOL + " --pattern " + corners + " 70x37 3 " + options + " -o " + name;
        Process process = new ProcessBuilder(command.split(" +", -1))
                .directory(folder.path().toFile())
                .start();
        assertThat(process.waitFor()).as(command).isZero();
        return folder.path().resolve(name);
    }

    @ParameterizedTest
    @CsvSource({
        "envmaps, venice_sunset_1k.hdr",
        "envmaps, studio_small_09_1k_half_piz.exr",
        "openexr, DisplayWindow/t01.exr",
        "openexr, DisplayWindow/t07.exr",
        "openexr, DisplayWindow/t09.exr",
        "openexr, MultiResolution/ColorCodedLevels.exr",
        "openexr, MultiResolution/OrientationLatLong.exr",
        "openexr, TestImages/BrightRings.exr",
        "openexr, TestImages/GammaChart.exr",
        "openexr, TestImages/GrayRampsHorizontal.exr",
        "openexr, TestImages/RgbRampsDiagonal.exr",
        "openexr, TestImages/stripes.exr"
    })
    void agreesWithOpenImageIosStatistics(String set, String name) throws IOException {
        List<String> lines = Files.readAllLines(Outside.file("corpus/" + set + "/stats.txt")).stream()
                .dropWhile(line -> !line.startsWith(name))
                .toList();
        Image image = corpus(set + "/" + name);
        assertThat(lines.get(0).replace(" ", "")).contains(":" + image.width() + "x" + image.height() + ",");
        for (int channel = 0; channel < 3; channel++) {
            DoubleSummaryStatistics ours = statistics(image, channel);
            double[] figures = {ours.getMin(), ours.getMax(), ours.getAverage()};
            for (int figure = 0; figure < figures.length; figure++) {
                String[] stated =
                        lines.get(1 + figure).replaceAll(".*: | \\(.*", "").split(" ", -1);
                assertThat(figures[figure])
                        .as(lines.get(1 + figure))
                        .isCloseTo(Double.parseDouble(stated[Math.min(channel, stated.length - 1)]), within(2e-6));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"AllHalfValues.exr, 65504", "WideFloatRange.exr, 1e12"})
    void wildValuesAreTamed(String name, float largest) throws IOException {
        DoubleSummaryStatistics red = statistics(corpus("openexr/TestImages/" + name), 0);
        assertThat(red.getMin()).isZero();
        assertThat(red.getMax()).isEqualTo(largest);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.hdr | -d float
            a.exr | -d float --compression none
            a.exr | -d half --compression rle
            a.exr | -d float --compression zips --origin +5-9
            a.exr | -d float --compression piz --tile 32 16
            a.exr | -d float --compression pxr24
            a.exr | -d half --compression b44
            a.exr | -d half --compression b44a
            a.exr | -d half --compression zip --attrib openexr:lineOrder decreasingY
            a.exr | -d half --tile 16 16 --attrib openexr:lineOrder decreasingY
            a.exr | -d half --ch View.Combined.R=R,View.Combined.G=G,View.Combined.B=B,Depth.Z=9.0
            a.exr | -d half --ch R,G,B,A=1.0,Albedo.R=0.0,Albedo.G=0.0,Albedo.B=0.0
            """)
    void readsWhatOpenImageIoWrites(String name, String options) throws Exception {
        float[] expected = new float[70 * 37 * 3];
        for (int texel = 0; texel < 70 * 37; texel++) {
            int row = texel / 70;
            expected[3 * texel] = (texel % 70) / 69f;
            expected[3 * texel + 1] = row / 36f;
            expected[3 * texel + 2] = 0.5f;
        }
        assertThat(LinearImages.read(SceneFolder.locate(ramps(name, options))).rgb())
                .containsExactly(expected, within(0.01f));
    }

    @Test
    void aRadianceFileMayBePlainAndFlipped() throws IOException {
        String header = "#?RGBE\r\nFORMAT=32-bit_rle_rgbe\r\n\r\n+Y 2 -X 2\n";
        byte[] file = (header + "\1\2\3\210" + "\4\5\6\211" + "\7\7\7\0" + "\377\0\1\207").getBytes(ISO_8859_1);
        assertThat(LinearImages.read(folder.write("a.hdr", file)).rgb())
                .containsExactly(127.5f, 0, 0.5f, 0, 0, 0, 8, 10, 12, 1, 2, 3);
    }

    @Test
    void namesACompressionThatItLacks() throws Exception {
        Path file = ramps("a.exr", "-d half --compression dwab");
        assertThatIOException()
                .isThrownBy(() -> LinearImages.read(SceneFolder.locate(file)))
                .withMessageContainingAll("DWAB", "oiiotool");
    }

    @Test
    void refusesASizeThatTheFileCannotHold() throws Exception {
        byte[] exr = Files.readAllBytes(ramps("a.exr", "-d half"));
        int window = new String(exr, ISO_8859_1).indexOf("dataWindow\0box2i\0") + "dataWindow\0box2i\0".length() + 4;
        ByteBuffer.wrap(exr).order(ByteOrder.LITTLE_ENDIAN).putInt(window + 8, 7_999_999);
        folder.write("a.exr", exr);
        folder.write("a.hdr", "#?RADIANCE\n\n-Y 37 +X 8000000\nabcd");
        for (String name : List.of("a.exr", "a.hdr")) {
            assertThat(folder.refusal(() -> Shot.of(
                            folder.json("{'background': {'file': '" + name + "'}, 'objects': []}"), ShotOptions.NONE)))
                    .startsWith(name)
                    .contains("can't hold the 8000000 x 37 pixels");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.hdr", "a.exr"})
    void refusesAFileThatIsCutShort(String name) throws Exception {
        byte[] whole = Files.readAllBytes(ramps(name, "-d half"));
        for (int length : new Random(1).ints(100, 0, whole.length).toArray()) {
            assertThatIOException()
                    .as("%d of %d bytes", length, whole.length)
                    .isThrownBy(() -> LinearImages.read(folder.write(name, Arrays.copyOf(whole, length))));
        }
    }
}
