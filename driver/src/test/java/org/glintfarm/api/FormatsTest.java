package org.glintfarm.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.glintfarm.farm.LocalSpark;
import org.glintfarm.image.Comparison;
import org.glintfarm.image.Levels;
import org.glintfarm.image.Pixels;
import org.glintfarm.report.JobReport;
import org.glintfarm.report.Progress;
import org.glintfarm.scene.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
    @RegisterExtension
    static final LocalSpark SPARK = new LocalSpark();

    /**
     * A glowing card covers columns 4 to 20¾ of rows 4 to 11, and a wall behind it columns 8 to 31 of rows 2 to 7.
     * Neither reflects the blue sky.
     */
    private static final String CARD = """
            {
              "image": {"width": 40, "height": 24, "transparent": true},
              "render": {"samples": 16, "filter": "box", "passes": ["depth", "normal", "albedo", "objectId"]},
              "camera": {"position": [0, 0, 5], "lookAt": [0, 0, 0], "focal": 1, "window": [-1, 1, -0.6, 0.6]},
              "background": [0, 0, 1],
              "objects": [
                {"type": "polygon", "name": "card", "points": [[-4, 0, 0], [0.1875, 0, 0], [0.1875, 2, 0], [-4, 2, 0]],
                 "material": {"type": "matte", "color": [0.6, 0.3, 0], "emission": [2, 0.2, 0]}},
                {"type": "group", "name": "set", "objects": [
                  {"type": "polygon", "name": "wall", "points": [[-6, 2, -5], [6, 2, -5], [6, 5, -5], [-6, 5, -5]],
                   "material": {"type": "matte", "color": 0}}]}
              ]
            }
            """;

    private final List<String> messages = new ArrayList<>();

    @TempDir
    Path folder;

    private RenderRequest.Builder card() throws IOException {
        return RenderRequest.of(
                Files.writeString(folder.resolve("card.json"), CARD).toString());
    }

    /** With all that the film can do, and blocks that stop after different numbers of samples. */
    private RenderRequest.Builder rich(Path scene) {
        return RenderRequest.of(scene.toString())
                .size(75, 53)
                .set("image.transparent=true")
                .set("image.bits=16")
                .set("image.exposure=0.5")
                .set("image.toneMap=neutral")
                .set("render={\"integrator\": \"path\", \"samples\": 100, \"noise\": 0.005}")
                .set("render.passes=depth,normal,albedo,objectId");
    }

    private JobReport report(RenderRequest.Builder request, String name) {
        return Glintfarm.on(SPARK.context())
                .render(request.output(folder.resolve(name).toString()).build(), new Progress() {
                    @Override
                    public void message(String text) {
                        messages.add(text);
                    }
                });
    }

    private Path render(RenderRequest.Builder request, String name) {
        report(request, name);
        return folder.resolve(name);
    }

    private static Levels levels(Path file) {
        return Levels.read(Fixtures.STORAGE.locate(file.toString()));
    }

    private static void assertHolds(Map<String, Double> pixel, String channels, double... expected) {
        double[] values =
                List.of(channels.split(" ")).stream().mapToDouble(pixel::get).toArray();
        assertThat(values).as(channels).containsExactly(expected, within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"whitted", "path"})
    void anExrHoldsPremultipliedLightAndPasses(String integrator) throws IOException {
        Path file = render(
                card().set("render.integrator=" + integrator)
                        .set("image.toneMap=neutral")
                        .set("image.exposure=1"),
                "a.exr");
        OpenImageIo exr = new OpenImageIo(file);
        assertHolds(exr.pixel(5, 10), "R G B A Z objectId", 4, 0.4, 0, 1, 5, 1);
        assertHolds(exr.pixel(5, 10), "normal.X normal.Y normal.Z albedo.R albedo.G albedo.B", 0, 0, 1, 0.6, 0.3, 0);
        assertHolds(exr.pixel(20, 10), "R G B A albedo.R Z objectId", 3, 0.3, 0, 0.75, 0.45, 5, 1);
        assertHolds(exr.pixel(20, 5), "R A Z objectId", 3, 1, 5, 1);
        assertHolds(exr.pixel(30, 5), "R A Z objectId", 0, 1, 10, 2);
        assertHolds(exr.pixel(39, 23), "B A normal.Z albedo.B objectId", 0, 0, 0, 0, 0);
        assertThat(exr.pixel(39, 23).get("Z")).isCloseTo(1e30, within(1e24));
        assertThat(exr.attribute("objectNames")).isEqualTo("\"background\", \"card\", \"set/wall\"");
        assertThat(OpenImageIo.run("exrinfo", "-v", file.toString()))
                .contains("'zip'", "set/wall")
                .doesNotContain("ERROR");
    }

    @Test
    void anExrsMatricesLeadToItsOwnPixels() throws IOException {
        OpenImageIo exr = new OpenImageIo(render(card().crop(new Region(2, 3, 20, 10)), "a.exr"));
        assertThat(exr.transform("worldToCamera", -4, 2, 0)).containsExactly(new double[] {-4, 2, 5}, within(1e-5));
        double[] corner = exr.transform("worldToNDC", -4, 2, 0);
        assertThat(new double[] {20 * corner[0], 10 * corner[1]}).containsExactly(new double[] {2, 1}, within(1e-4));
        assertHolds(exr.pixel(2, 1), "objectId", 1);
        assertHolds(exr.pixel(1, 1), "objectId", 0);
        assertHolds(exr.pixel(2, 0), "objectId", 0);
    }

    @ParameterizedTest
    @CsvSource({"8, 255, 124, 191", "16, 65535, 31754, 49151"})
    void aPngHasStraightAlpha(int bits, int white, int green, int threeQuarters) throws IOException {
        var png = ImageIO.read(render(card().set("image.bits=" + bits), "a.png").toFile())
                .getRaster();
        assertThat(png.getPixel(5, 10, (int[]) null)).containsExactly(white, green, 0, white);
        assertThat(png.getPixel(20, 10, (int[]) null)).containsExactly(white, green, 0, threeQuarters);
        assertThat(png.getPixel(39, 23, (int[]) null)).containsOnly(0);
        byte[] shown = Pixels.onBlack(levels(folder.resolve("a.png"))).rgb();
        assertThat(Byte.toUnsignedInt(shown[3 * (10 * 40 + 20)])).isEqualTo(191);
    }

    @Test
    void aPfmShowsTheBackgroundAndSaysWhatItLacks() throws IOException {
        Path file = render(card(), "a.pfm");
        assertThat(messages).anyMatch(text -> text.contains("no alpha")).anyMatch(text -> text.contains("passes"));
        assertHolds(new OpenImageIo(file).pixel(20, 10), "R G B", 1.5, 0.15, 0.25);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "pfm", "exr"})
    void neitherTilesNorOtherFramesChangeAFile(String extension) throws IOException {
        Path scene = Fixtures.animation(folder);
        render(rich(scene).frames("4-5"), "all-#." + extension);
        JobReport whole = report(rich(scene).frames("5"), "whole." + extension);
        JobReport tiled = report(rich(scene).frames("5").tile(24), "tiled." + extension);
        assertThat(folder.resolve("tiled." + extension))
                .hasSameBinaryContentAs(folder.resolve("whole." + extension))
                .hasSameBinaryContentAs(folder.resolve("all-5." + extension));
        assertThat(tiled.rays()).isEqualTo(whole.rays());
        assertThat(whole.rays().camera()).isStrictlyBetween(75 * 53 * 32L, 75 * 53 * 100L);
    }

    @ParameterizedTest
    @CsvSource({"exr, 7", "exr, 8", "pfm, 7", "png, 7"})
    void aCropHasTheFullFramesValues(String extension, int top) throws IOException {
        Path scene = Fixtures.still(folder);
        Path full = render(rich(scene), "full." + extension);
        Path crop = render(rich(scene).crop(new Region(13, top, 50, 41)).tile(16), "crop." + extension);
        assertThat(OpenImageIo.run(
                        "oiiotool",
                        full.toString(),
                        "--cut",
                        "50x41+13+" + top,
                        crop.toString(),
                        "--fail",
                        "0",
                        "--diff"))
                .contains("PASS");
    }

    @Test
    void formatsCompareAsFarAsTheShallowerCanTell() throws IOException {
        RenderRequest.Builder request = card().set("image.transparent=false");
        Levels pfm = levels(render(request, "a.pfm"));
        for (Path other : List.of(
                render(request, "a.exr"), render(request, "8.png"), render(request.set("image.bits=16"), "16.png"))) {
            assertThat(new Comparison(pfm, levels(other)).differingPixels())
                    .as("%s", other)
                    .isZero();
        }
        Levels brighter = levels(render(request.set("objects[0].material.emission=[3,0.2,0]"), "b.exr"));
        assertThat(new Comparison(pfm, brighter).differingPixels()).isEqualTo(17 * 8);
    }

    @Test
    void aReportShowsAnExr() throws IOException {
        render(card().report(folder.resolve("job.html").toString()), "a.exr");
        assertThat(folder.resolve("job.html")).content().contains("data:image/jpeg");
    }
}
