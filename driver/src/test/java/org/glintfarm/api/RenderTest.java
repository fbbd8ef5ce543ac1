package org.glintfarm.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.glintfarm.api.Fixtures.names;
import static org.glintfarm.api.Fixtures.pixels;
import static org.glintfarm.api.Fixtures.traced;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import org.glintfarm.farm.LocalSpark;
import org.glintfarm.report.Estimate;
import org.glintfarm.report.JobReport;
import org.glintfarm.report.Progress;
import org.glintfarm.scene.Region;
import org.glintfarm.tile.Tile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenderTest {
    /** As on a cluster: broadcasts, Kryo, and a limit on results that one job of these pictures would pass. */
    @RegisterExtension
    static final LocalSpark SPARK = new LocalSpark(Map.of(
            "spark.serializer",
            "org.apache.spark.serializer.KryoSerializer",
            "spark.driver.maxResultSize",
            "2m",
            "spark.glintfarm.alwaysBroadcast",
            "true"));

    @TempDir
    Path folder;

    private static JobReport render(RenderRequest.Builder request) {
        return Glintfarm.on(SPARK.context()).render(request.build(), Progress.SILENT);
    }

    private RenderRequest.Builder request(Path scene, String output) {
        return RenderRequest.of(scene.toString()).output(folder.resolve(output).toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "ppm"})
    void theFileIsTheSameHoweverItIsSplit(String extension) throws IOException {
        Path scene = Fixtures.still(folder);
        Set<String> files = new HashSet<>();
        for (int tile : new int[] {0, 50, 256}) {
            String name = tile + "." + extension;
            JobReport report = render(request(scene, name).size(403, 333).tile(tile));
            files.add(HexFormat.of().formatHex(Files.readAllBytes(folder.resolve(name))));
            assertThat(report.rays().camera()).isEqualTo(403 * 333 * 2);
        }
        assertThat(files.size()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"1,1,0", "7,5,0", "100,60,8", "403,333,0"})
    void givesTheTracersPixelsAndRays(int width, int height, int tile) throws IOException {
        RenderRequest.Builder request =
                request(Fixtures.still(folder), "out.png").size(width, height).tile(tile);
        JobReport report = render(request);
        Tile expected = traced(request.build(), 1);
        assertThat(pixels(folder.resolve("out.png"))).isEqualTo(expected.pixels());
        assertThat(report.rays()).isEqualTo(expected.rays());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 16})
    void aCropIsThatPartOfTheFullFrame(int tile) throws IOException {
        Path scene = Fixtures.still(folder);
        render(request(scene, "full.png"));
        render(request(scene, "crop.png").crop(new Region(13, 7, 50, 41)).tile(tile));
        BufferedImage full = ImageIO.read(folder.resolve("full.png").toFile());
        BufferedImage crop = ImageIO.read(folder.resolve("crop.png").toFile());
        assertThat(crop.getRGB(0, 0, crop.getWidth(), crop.getHeight(), null, 0, 50))
                .isEqualTo(full.getRGB(13, 7, 50, 41, null, 0, 50));
    }

    @Test
    void resultsLargerThanSparksLimitComeInWaves() throws IOException {
        render(request(Fixtures.still(folder), "big.ppm").size(1600, 1200).samples(1));
        assertThat(Files.size(folder.resolve("big.ppm"))).isGreaterThan(1600 * 1200 * 3);
    }

    @Test
    void aFrameOfAnAnimationIsThatFrameAloneAndAStillOfItsValues() throws IOException {
        Path scene = Fixtures.animation(folder);
        String grid = "render={\"sampler\": \"grid\", \"samples\": 4}";
        render(request(scene, "all-#.png").set(grid));
        render(request(scene, "alone.png").set(grid).frames("5"));
        render(request(Fixtures.still(folder), "still.png").set(grid).set("objects[0].center=[1,1,0]"));
        assertThat(folder.resolve("all-5.png")).hasSameBinaryContentAs(folder.resolve("alone.png"));
        assertThat(folder.resolve("all-5.png")).hasSameBinaryContentAs(folder.resolve("still.png"));
        assertThat(pixels(folder.resolve("all-4.png"))).isNotEqualTo(pixels(folder.resolve("all-5.png")));
    }

    @Test
    void rendersExactlyTheFramesAskedForNamedByNumber() throws IOException {
        render(request(Fixtures.animation(folder), "out/##.png").frames("-2-0,1-10x3"));
        assertThat(names(folder.resolve("out")))
                .containsExactly(
                        "-1.png", "-2.png", ".##.png.manifest", "00.png", "01.png", "04.png", "07.png", "10.png");
    }

    @Test
    void manyCheapFramesAreOneTaskEachAcrossBatches() throws IOException {
        RenderRequest.Builder request =
                request(Fixtures.animation(folder), "out/###.png").size(16, 8).frames("1-131");
        JobReport report = render(request);
        assertThat(report.frames()).isEqualTo(new JobReport.Counts(131, 0));
        assertThat(report.tiles().rendered()).isEqualTo(131);
        for (int frame : new int[] {1, 64, 65, 131}) {
            assertThat(pixels(folder.resolve("out/%03d.png".formatted(frame))))
                    .isEqualTo(traced(request.build(), frame).pixels());
        }
    }

    @Test
    void eachFrameOfASequenceHasItsOwnModelAndMayHaveItsOwnSize() throws IOException {
        for (int frame = 1; frame <= 6; frame++) {
            Fixtures.writeModel(folder.resolve("sail" + frame + ".obj"), frame);
        }
        RenderRequest.Builder request = request(Fixtures.animation(folder), "#.png")
                .set("objects[1].file=sail#.obj")
                .set("image.width={\"keys\": [{\"frame\": 1, \"value\": 50}, {\"frame\": 6, \"value\": 100}]}");
        render(request);
        for (int frame = 1; frame <= 6; frame++) {
            assertThat(pixels(folder.resolve(frame + ".png")))
                    .isEqualTo(traced(request.build(), frame).pixels());
        }
    }

    @Test
    void progressRisesFromZeroToOne() throws IOException {
        List<Double> fractions = Collections.synchronizedList(new ArrayList<>());
        Glintfarm.on(SPARK.context())
                .render(request(Fixtures.animation(folder), "#.png").tile(32).build(), new Progress() {
                    @Override
                    public void advance(double fraction) {
                        fractions.add(fraction);
                    }
                });
        assertThat(fractions).isSorted().startsWith(0.0).endsWith(1.0).hasSize(6 * 8 + 2);
    }

    @Test
    void theReportHasTheDocumentedFigures() throws IOException {
        Path file = folder.resolve("report.json");
        render(request(Fixtures.still(folder), "out.png").tile(30).report(file.toString()));
        JsonNode report = new ObjectMapper().readTree(file.toFile());
        assertThat(report.at("/frames/rendered").intValue()).isEqualTo(1);
        assertThat(report.at("/tiles/rendered").intValue()).isEqualTo(4 * 2);
        assertThat(report.at("/tileCosts")).hasSize(4 * 2);
        assertThat(report.at("/rays/camera").intValue()).isEqualTo(100 * 60 * 2);
        assertThat(report.at("/seconds").fieldNames()).toIterable().containsExactly("load", "build", "trace", "total");
        assertThat(report.at("/executors/0/executor").textValue()).isEqualTo("driver");
    }

    @Test
    void aFilmKeepsItsFramesBesideIt() throws Exception {
        assumeTrue(new ProcessBuilder("sh", "-c", "command -v ffprobe").start().waitFor() == 0, "no ffmpeg");
        render(request(Fixtures.animation(folder), "film.mp4"));
        assertThat(names(folder.resolve("film-frames"))).contains("0001.png", "0006.png");
        Process count = new ProcessBuilder(
                        "ffprobe",
                        "-count_frames",
                        "-show_entries",
                        "stream=nb_read_frames",
                        "-of",
                        "csv=p=0",
                        "film.mp4")
                .directory(folder.toFile())
                .start();
        assertThat(new String(count.getInputStream().readAllBytes(), UTF_8).strip())
                .isEqualTo("6");
    }

    @Test
    void anEstimateWritesNothingAndKnowsTheSize() throws IOException {
        Estimate estimate = Glintfarm.on(SPARK.context())
                .estimate(request(Fixtures.animation(folder), "#.ppm")
                        .size(640, 480)
                        .build());
        assertThat(names(folder)).containsExactly("sail.obj", "scene.json");
        assertThat(estimate.frames()).isEqualTo(6);
        assertThat(estimate.outputBytes()).isCloseTo(6L * 640 * 480 * 3, withinPercentage(1));
        assertThat(estimate.coreSeconds()).isPositive().isFinite();
    }
}
