package org.glintfarm.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.glintfarm.load.ShotOptions;
import org.glintfarm.storage.Location;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LauncherIT {
    @TempDir
    Path temp;

    private Location folder;

    @BeforeEach
    void writeScenes() throws IOException {
        folder = Sample.locate(temp);
        Sample.writeTo(folder);
    }

    @Test
    void worksThroughLinksAndPrintsNothingButItsAnswer() throws Exception {
        Path bin = Files.createDirectory(temp.resolve("my bin"));
        Files.createSymbolicLink(bin.resolve("absolute"), Run.LAUNCHER);
        Path link = Files.createSymbolicLink(bin.resolve("relative"), Path.of("absolute"));
        Files.move(temp.resolve("still.json"), temp.resolve("my scene.json"));
        // Another collector than the launcher's, and an archive that the JVM can't use.
        Map<String, String> options = Map.of("JAVA_OPTS", "-XX:+UseSerialGC -XX:SharedArchiveFile=wedge.obj");
        List<String> command = List.of(link.toString(), "check", "my scene.json", "--json");

        new Run(temp, Map.of(), command).exitsWith(0);
        Run run = new Run(temp, options, command).exitsWith(0);

        assertThat(run.out())
                .startsWith("{\"triangles\":2,\"spheres\":1,\"lights\":1,\"bounds\":{")
                .hasLineCount(1);
        assertThat(run.messages()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"16,2,8", "32,1,24", "64,2,256"})
    void pixelsDependOnNeitherVectorsNorCoresNorTiles(int vectorBytes, int cores, int tile) throws Exception {
        Run run = Run.launcher(
                        temp,
                        "-XX:MaxVectorSize=" + vectorBytes,
                        "render still.json --master local[" + cores + "] --tile " + tile)
                .exitsWith(0);

        Sample.assertShows(folder.child("renders/still.png"), folder.child("still.json"), 1, ShotOptions.NONE);
        assertThat(run.out()).isEmpty();
        assertThat(run.messages()).last().asString().matches("Finished renders/still.png in [0-9.]+ s");
        assertThat(run.err()).doesNotContain("INFO", "SLF4J", "\033");
    }

    @Test
    void norDoTheFloatsOfPaths() throws Exception {
        Files.copy(Run.ROOT.resolve("scenes/caustics.json"), temp.resolve("paths.json"));
        for (int bytes : new int[] {16, 64}) {
            String arguments =
                    "render paths.json --size 45x27 --samples 70 --tile %d -o %d.pfm".formatted(bytes, bytes);
            Run.launcher(temp, "-XX:MaxVectorSize=" + bytes, arguments).exitsWith(0);
        }

        assertThat(temp.resolve("16.pfm")).hasSameBinaryContentAs(temp.resolve("64.pfm"));
    }

    @Test
    void ffprobeCountsTheFramesOfAFilmOfOddSize() throws Exception {
        assumeTrue(Ffprobe.isInstalled(), "ffmpeg is not installed");
        Run.launcher(temp, "", "render film.json --frames 1-13x2 --size 51x33 -o film.mp4 --report job.html")
                .exitsWith(0);

        assertThat(Ffprobe.describe(temp.resolve("film.mp4")))
                .contains("codec_name=h264", "nb_read_frames=7", "width=52", "height=34", "r_frame_rate=10/1");
        assertThat(temp.resolve("job.html")).content().contains("7 rendered", "data:image/jpeg");
    }

    @Test
    void aRenderWithoutATableLoadsNothingOfSparkSql() throws Exception {
        Run.launcher(temp, "-Xlog:class+load:file=classes.txt", "render still.json --report job.json")
                .exitsWith(0);

        assertThat(Files.readAllLines(temp.resolve("classes.txt")))
                .anyMatch(line -> line.contains(" org.apache.spark.SparkContext "))
                .filteredOn(line -> line.matches(".* org\\.apache\\.(spark\\.sql|parquet)\\..*"))
                .isEmpty();
    }

    @Test
    void badInputIsOneLineAndStatus2() throws Exception {
        Files.delete(temp.resolve("wedge.obj"));
        Run run = Run.launcher(temp, "", "render still.json").exitsWith(2);

        assertThat(run.messages())
                .last()
                .asString()
                .startsWith("error: still.json:11")
                .contains("wedge.obj");
        assertThat(run.err()).doesNotContain("Exception");
        assertThat(temp.resolve("renders")).doesNotExist();
    }
}
