package org.glintfarm.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.glintfarm.load.ShotOptions;
import org.glintfarm.storage.Location;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar under SparkSubmit, whose local-cluster master starts each executor in a JVM of its own. */
class SubmitIT {
    private static final String TWO_EXECUTORS = "--master local-cluster[2,1,1024] ";
    private static final String KRYO = "--conf spark.serializer=org.apache.spark.serializer.KryoSerializer";

    @TempDir
    Path temp;

    private Location folder;

    @BeforeEach
    void writeScenes() throws IOException {
        folder = Sample.locate(temp);
        Sample.writeTo(folder);
    }

    @Test
    void spark4WithKryoRendersFewerTilesThanExecutors() throws Exception {
        Run run = Run.submit(temp, Run.SPARK_4, TWO_EXECUTORS + KRYO, "render still.json --size 7x5 -o out.ppm")
                .exitsWith(0);

        Sample.assertShows(folder.child("out.ppm"), folder.child("still.json"), 1, new ShotOptions(7, 5, 0, 0));
        assertThat(run.messages()).last().asString().startsWith("Finished out.ppm in ");
        assertThat(run.out() + run.err()).doesNotContain("INFO");
    }

    @Test
    void speculationWithoutKryoChangesNeitherPixelsNorRayCounts() throws Exception {
        String eager = " --conf spark.speculation=true --conf spark.speculation.quantile=0"
                + " --conf spark.speculation.multiplier=0 --conf spark.speculation.minTaskRuntime=0"
                + " --conf spark.speculation.efficiency.enabled=false --conf spark.speculation.interval=5ms";
        Run.submit(
                        temp,
                        Run.SPARK_4,
                        TWO_EXECUTORS + eager,
                        "render still.json --size 300x200 --samples 8 --tile 128 -o out.ppm --report report.json")
                .exitsWith(0);

        Sample.assertShows(folder.child("out.ppm"), folder.child("still.json"), 1, new ShotOptions(300, 200, 8, 0));
        assertThat(Sample.report(temp).at("/rays/camera").asLong()).isEqualTo(300 * 200 * 8);
    }

    @Test
    void spark35WithKryoRendersWithNoVectorModuleOnTheDriver() throws Exception {
        Run run = Run.submit(
                        temp,
                        Run.SPARK_3_5,
                        TWO_EXECUTORS + KRYO,
                        "render film.json --frames 3,20 -o #.png --tile 32 --report report.json")
                .exitsWith(0);

        Sample.assertShows(folder.child("3.png"), folder.child("film.json"), 3, ShotOptions.NONE);
        Sample.assertShows(folder.child("20.png"), folder.child("film.json"), 20, ShotOptions.NONE);
        assertThat(Sample.report(temp).at("/rays/camera").asLong()).isEqualTo(2 * 150 * 100 * 2);
        assertThat(Sample.report(temp).findValuesAsText("executor"))
                .isNotEmpty()
                .doesNotContain("driver");
        assertThat(run.out() + run.err()).doesNotContain("INFO");
    }

    @Test
    void spark35ReadsQueriesAndRefusesTablesAndLeavesNothingBehind() throws Exception {
        Files.writeString(temp.resolve("t.csv"), "Title\nX;Y;Z\n0,5;0;0\n-1;0,5;0\n");
        Files.writeString(temp.resolve("t.jsonl"), "{\"x\": 0, \"y\": -1, \"z\": 0}");
        String scene = """
                {"image": {"width": 32, "height": 24}, "camera": {"position": [0, 0, 5], "lookAt": [0, 0, 0]},
                 "objects": [{"type": "spheres", "radius": 0.4, "table": "t.jsonl"},
                             {"type": "spheres", "radius": 0.4, "table": "t.csv", "sql": "%s"}]}""";
        Files.writeString(
                temp.resolve("good.json"),
                scene.formatted(
                        "WITH a AS (SELECT * FROM data) SELECT x + sin(id) x, y, z FROM a, range(2), VALUES (1)"));
        Files.writeString(temp.resolve("bad.json"), scene.formatted("SELECT reflect('java.lang.Math', 'abs', 1) x"));

        Run.submit(temp, Run.SPARK_3_5, TWO_EXECUTORS + KRYO, "render good.json -o old.ppm --report stats.parquet")
                .exitsWith(0);
        Run.launcher(temp, "", "render good.json -o new.ppm").exitsWith(0);
        Run refused = Run.submit(temp, Run.SPARK_3_5, "--master local[1]", "check bad.json")
                .exitsWith(2);

        assertThat(temp.resolve("old.ppm")).hasSameBinaryContentAs(temp.resolve("new.ppm"));
        assertThat(temp.resolve("stats.parquet")).isNotEmptyFile();
        assertThat(refused.err()).contains("may not call \"reflect\"").doesNotContain("\tat ");
        assertThat(temp).isDirectoryNotContaining("glob:**/{spark-warehouse,metastore_db,derby.log}");
    }

    @Test
    void spark35ShipsAModelsTextureAndASkyMapToItsExecutors() throws Exception {
        Run.launcher(temp, "", "render still.json --size 32x16 -o sky.exr").exitsWith(0);
        TexturedGlb.write(temp.resolve("card.glb"));
        Files.writeString(temp.resolve("card.json"), """
                {"image": {"width": 64, "height": 48}, "render": {"integrator": "path", "samples": 4},
                 "camera": {"position": [0.3, 0.3, 2], "lookAt": [0.3, 0.3, 0]}, "background": {"file": "sky.exr"},
                 "objects": [{"type": "model", "file": "card.glb"}]}
                """);

        Run.submit(
                        temp,
                        Run.SPARK_3_5,
                        TWO_EXECUTORS + KRYO,
                        "render card.json -o out.png --tile 32 --report report.json")
                .exitsWith(0);

        Sample.assertShows(folder.child("out.png"), folder.child("card.json"), 1, ShotOptions.NONE);
        assertThat(Sample.report(temp).at("/rays/reflection").asLong()).isPositive();
        assertThat(Sample.report(temp).findValuesAsText("executor"))
                .isNotEmpty()
                .doesNotContain("driver");
    }

    @Test
    void aMissingVectorModuleStopsTheJobAndNamesTheSetting() throws Exception {
        Run run = Run.submit(temp, Run.SPARK_3_5, "--master local[2]", "render still.json")
                .exitsWith(1);

        assertThat(run.err())
                .contains("--add-modules=jdk.incubator.vector", "--driver-java-options")
                .doesNotContain("\tat ");
        assertThat(temp.resolve("renders/still.png")).doesNotExist();
    }
}
