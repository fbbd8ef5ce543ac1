package org.glintfarm.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.glintfarm.load.ShotOptions;
import org.glintfarm.storage.Hdfs;
import org.glintfarm.storage.Location;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Real processes are killed and real files damaged. A run that is to be stopped gets one core and tiny tiles, so that
 * Spark's cost per task keeps it going on any machine, while the run that finishes the job is quick.
 */
class RecoveryIT {
    private static final String SLOWLY = " --master local[1] --tile 8";

    @TempDir
    Path temp;

    private Location folder;

    @BeforeEach
    void writeScenes() throws IOException {
        folder = Sample.locate(temp);
        Sample.writeTo(folder);
    }

    @Test
    void aStillSurvivesSigkillSigtermAndDamagedCheckpoints() throws Exception {
        String render = "render still.json --size 2400x1600 --samples 1 -o out.png --report report.json";
        Location spool = folder.child(".out.png.checkpoints");
        try (Run run = Run.launcher(temp, "", render + SLOWLY)) {
            run.await(() -> !visible(spool).isEmpty());
            run.handle().destroyForcibly();
            run.exitsWith(137);
        }
        int killedRunLeft = visible(spool).size();
        try (Run run = Run.launcher(temp, "", render + SLOWLY)) {
            run.await(() -> visible(spool).size() > killedRunLeft);
            run.handle().destroy();
            assertThat(run.exitsWith(143).messages()).last().asString().contains("run the same command again");
        }
        assertThat(temp.resolve("out.png")).doesNotExist();
        cutInHalf(visible(spool).get(0));
        flipAByte(visible(spool).get(1));

        Run run = Run.launcher(temp, "", render).exitsWith(0);

        Sample.assertShows(folder.child("out.png"), folder.child("still.json"), 1, new ShotOptions(2400, 1600, 1, 0));
        assertThat(run.err()).contains("cut short", "rendered again");
        assertThat(Sample.report(temp).at("/tiles/reused").asLong()).isPositive();
        assertThat(Sample.report(temp).at("/rays/camera").asLong()).isLessThan(2400 * 1600);
        assertThat(visible(spool)).isEmpty();
    }

    @Test
    void anAnimationSurvivesSigkillAndDamagedFrames() throws Exception {
        String render = "render film.json --size 200x120 -o film/##.png --report report.json";
        Path manifest = temp.resolve("film/.##.png.manifest");
        try (Run run = Run.launcher(temp, "", render + SLOWLY)) {
            run.await(
                    () -> Files.exists(manifest) && Files.readAllLines(manifest).size() > 3);
            run.handle().destroyForcibly();
            run.exitsWith(137);
        }
        int recorded = Files.readAllLines(manifest).size() - 1;
        cutInHalf(folder.child("film/01.png"));
        flipAByte(folder.child("film/02.png"));

        Run.launcher(temp, "", render).exitsWith(0);

        assertWholeFilm(folder.child("film"), new ShotOptions(200, 120, 0, 0));
        assertThat(Sample.report(temp).at("/frames/reused").asInt()).isEqualTo(recorded - 2);
        assertThat(Sample.report(temp).at("/frames/rendered").asInt()).isEqualTo(40 - recorded + 2);
    }

    @Test
    void aJobOutlivesAnExecutorAndADatanode() throws Exception {
        try (Hdfs hdfs = new Hdfs(temp.resolve("hdfs"), 3)) {
            Location film = hdfs.locate("/film");
            String render = "render film.json --tile 48 -o " + film + "/##.png --report report.json";
            try (Run run = Run.submit(temp, Run.SPARK_4, "--master local-cluster[2,1,1024]", render)) {
                run.await(() -> !visible(film).isEmpty());
                run.handle().children().findFirst().orElseThrow().destroyForcibly();
                hdfs.stopDatanode();
                run.exitsWith(0);
            }

            assertWholeFilm(film, ShotOptions.NONE);
            assertThat(Sample.report(temp).at("/rays/camera").asLong()).isEqualTo(40 * 150 * 100 * 2);
        }
    }

    private void assertWholeFilm(Location film, ShotOptions options) throws IOException {
        List<Location> frames = visible(film);
        assertThat(frames).hasSize(40);
        for (int frame = 1; frame <= 40; frame++) {
            Sample.assertShows(frames.get(frame - 1), folder.child("film.json"), frame, options);
        }
    }

    private static List<Location> visible(Location folder) throws IOException {
        return folder.list().stream()
                .filter(file -> !file.name().startsWith("."))
                .toList();
    }

    private static void cutInHalf(Location file) throws IOException {
        try (RandomAccessFile bytes = new RandomAccessFile(file.toString(), "rw")) {
            bytes.setLength(bytes.length() / 2);
        }
    }

    private static void flipAByte(Location file) throws IOException {
        byte[] bytes = Files.readAllBytes(Path.of(file.toString()));
        bytes[bytes.length / 2] ^= 1;
        Files.write(Path.of(file.toString()), bytes);
    }
}
