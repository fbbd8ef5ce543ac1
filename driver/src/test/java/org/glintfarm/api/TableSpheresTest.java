package org.glintfarm.api;

import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.glintfarm.farm.LocalSpark;
import org.glintfarm.farm.Session;
import org.glintfarm.load.Census;
import org.glintfarm.load.ModelOptions;
import org.glintfarm.load.Outside;
import org.glintfarm.load.Shot;
import org.glintfarm.load.ShotOptions;
import org.glintfarm.report.JobReport;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.Scene;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.tile.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class TableSpheresTest {
    @RegisterExtension
    static final LocalSpark SPARK = new LocalSpark(Map.of(
            "spark.serializer", "org.apache.spark.serializer.KryoSerializer", "spark.driver.maxResultSize", "3m"));

    @TempDir
    Path folder;

    private static Shot open(Path file) {
        return Shot.open(
                Fixtures.STORAGE.locate(file.toString()),
                ModelOptions.NONE,
                List.of(),
                new ShotOptions(96, 64, 1, 0),
                Session.of(SPARK.sql()).tables(Map.of()));
    }

    private Path scene(String keys) throws IOException {
        String json = "{'lights': [{'type': 'point', 'position': [0, 9, 9]}], 'objects': [{'type': 'spheres', " + keys
                + "}]}";
        return Files.writeString(folder.resolve("scene.json"), json.replace('\'', '"'));
    }

    private Shot open(String csv, String keys) throws IOException {
        Files.writeString(folder.resolve("rows.csv"), csv);
        return open(scene("'table': 'rows.csv', " + keys));
    }

    /** Each sphere's x, y, z, radius and any colour, in order of x. */
    private static List<List<Float>> spheres(Scene scene) {
        Particles all = (Particles) scene.objects().findFirst().orElseThrow().shape();
        List<List<Float>> spheres = new ArrayList<>();
        for (int index = 0; index < all.primitiveCount(); index++) {
            List<Float> sphere = new ArrayList<>();
            IntStream.range(4 * index, 4 * index + 4).forEach(at -> sphere.add(all.spheres()[at]));
            IntStream.range(3 * index, Math.min(3 * index + 3, all.colours().length))
                    .forEach(at -> sphere.add(all.colours()[at]));
            spheres.add(sphere);
        }
        spheres.sort((one, other) -> Float.compare(one.get(0), other.get(0)));
        return spheres;
    }

    private static byte[] pixels(Scene scene) {
        return Stage.of(scene).render(scene.picture().whole(), () -> false).pixels();
    }

    private static void assertShowsSomething(byte[] rgb) {
        assertThat(IntStream.range(0, rgb.length).map(at -> rgb[at]).distinct().count())
                .isGreaterThan(30);
    }

    @Test
    void drawsTheStarsAlikeFromCsvAndFromShuffledParquet() {
        Path csv = Outside.file("corpus/stars/bright_stars.csv");
        Path parquet = folder.resolve("stars.parquet");
        SPARK.sql()
                .read()
                .option("header", true)
                .option("inferSchema", true)
                .csv(csv.toString())
                .repartition(3, col("vmag"))
                .write()
                .parquet(parquet.toString());
        List<byte[]> pictures = new ArrayList<>();
        for (Path table : List.of(csv, parquet)) {
            Shot shot = open(table);
            assertThat(Census.of(shot.scene(1)).spheres()).isEqualTo(5090);
            assertThat(shot.warnings()).singleElement().asString().contains("skipped 22 rows");
            pictures.add(pixels(shot.scene(1)));
        }
        assertShowsSomething(pictures.get(0));
        assertThat(pictures.get(1)).isEqualTo(pictures.get(0));
    }

    @Test
    void takesRadiiAndColoursFromRowsAndSkipsWhatCannotBeDrawn() throws IOException {
        Shot shot = open("""
                X,y,Z,Radius,r,g,b
                1,2,3,0.25,1,0.75,0
                2,2,3,,0,,1
                ,2,3,1,1,1,1
                4,NaN,3,1,1,1,1
                5,2,1e300,1,1,1,1
                6,2,3,0,1,1,1
                """, "'radius': 7");
        assertThat(spheres(shot.scene(1)))
                .containsExactly(List.of(1f, 2f, 3f, 0.25f, 1f, 0.75f, 0f), List.of(2f, 2f, 3f, 7f, 0f, 0.5f, 1f));
        assertThat(shot.warnings()).singleElement().asString().contains("skipped 4 rows");
    }

    @Test
    void mapsValuesOverTheRangeOfAllFramesAndPlaysStepsAsFrames() throws IOException {
        String csv = "frame,x,y,z,heat\n1000,3,0,0,30\n0,1,0,0,10\n500,2,0,0,20\n";
        Shot shot = open(csv, "'radius': 1, 'columns': {'value': 'HEAT'}");
        assertThat(shot.isAnimated()).isTrue();
        assertThat(shot.frames()).containsExactly(0, 500, 1000);
        int[] viridis = {0x440154, 0x21918c, 0xfde725};
        for (int step = 0; step < 3; step++) {
            List<List<Float>> spheres = spheres(shot.scene(500 * step));
            assertThat(spheres).hasSize(1);
            assertThat(spheres.get(0).get(0)).isEqualTo(step + 1f);
            for (int channel = 0; channel < 3; channel++) {
                assertThat(255 * Encoding.SRGB.fromLinear(spheres.get(0).get(4 + channel)))
                        .isCloseTo((viridis[step] >> (16 - 8 * channel)) & 0xFF, within(5.0));
            }
        }
        assertThat(shot.scene(7).objects()).isEmpty();
        assertThat(shot.warnings()).singleElement().asString().contains("no rows for frame 7");
        assertThat(open(csv, "'renumber': true").frames()).containsExactly(1, 2, 3);
    }

    @Test
    void keepsApartFramesThatShareAPartition() throws IOException {
        Shot shot =
                open(scene("'radius': 1, 'sql': 'SELECT id * 1021 AS frame, id AS x, 0 AS y, 0 AS z FROM range(2)'"));
        assertThat(spheres(shot.scene(1021))).containsExactly(List.of(1f, 0f, 0f, 1f));
    }

    @Test
    void fetchesMoreThanOneJobMayReturnInAnOrderThatTheRowsDecide() throws IOException {
        String rows = "'sql': 'SELECT id AS x, id %% 7 AS y, 0 AS z FROM range(%s)'";
        Scene forwards = open(scene(rows.formatted("0, 400000, 1, 2"))).scene(1);
        Scene backwards = open(scene(rows.formatted("399999, -1, -1, 5"))).scene(1);
        assertThat(backwards).isEqualTo(forwards);
        float[] packed =
                ((Particles) forwards.objects().findFirst().orElseThrow().shape()).spheres();
        int[] found = IntStream.range(0, packed.length / 4)
                .map(row -> (int) packed[4 * row])
                .sorted()
                .toArray();
        assertThat(Arrays.equals(found, IntStream.range(0, 400000).toArray())).isTrue();
    }

    @Test
    void namesTheColumnThatIsMissingOrHoldsText() {
        assertThatThrownBy(() -> open("x,y,height\n1,2,3\n", "'radius': 1"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("rows.csv", "no column \"z\"", "\"height\"");
        assertThatThrownBy(() -> open("x,y,z\n1,2,3\n1,two,3\n", "'radius': 1"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("rows.csv", "two");
    }

    @Test
    void recognisesFinishedFramesWithNoSparkAndNoticesAChange() throws IOException {
        Path table = Files.writeString(folder.resolve("run.csv"), "step,x,y,z\n5,0,0,0\n10,1,1,0\n15,2,0,1\n");
        RenderRequest request = RenderRequest.of(table.toString())
                .size(48, 32)
                .output(folder + "/out/##.png")
                .build();
        JobReport first = Glintfarm.on(SPARK.sql()).render(request);
        assertThat(first.frames().rendered()).isEqualTo(3);
        assertThat(Fixtures.names(folder.resolve("out"))).contains("05.png", "10.png", "15.png");

        try (Session unstartable = Session.create("no master")) {
            JobReport again = new Glintfarm(Fixtures.STORAGE, unstartable).render(request);
            assertThat(again.frames().reused()).isEqualTo(3);
        }

        byte[] lost = Files.readAllBytes(folder.resolve("out/10.png"));
        Files.delete(folder.resolve("out/10.png"));
        assertThat(Glintfarm.on(SPARK.sql()).render(request).frames().rendered())
                .isEqualTo(1);
        assertThat(folder.resolve("out/10.png")).hasBinaryContent(lost);

        Files.writeString(table, "step,x,y,z\n5,0,0,0\n10,1.5,1,0\n15,2,0,1\n");
        assertThat(Glintfarm.on(SPARK.sql()).render(request).frames().reused()).isZero();
    }

    @Test
    void playsTheSampleScene() {
        Shot shot = open(Path.of("../scenes/tables/galaxy.json"));
        assertThat(shot.frames()).hasSize(48);
        assertShowsSomething(pixels(shot.scene(1)));
        assertThat(pixels(shot.scene(2))).isNotEqualTo(pixels(shot.scene(1)));
    }
}
