package org.glintfarm.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.glintfarm.api.ApiPage;
import org.glintfarm.api.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar under a stock PySpark, which .ci/run installs. */
class PySparkIT {
    private static final Path PACKAGES = Run.ROOT.resolve("driver/target/pyspark");

    /** Follows the manual's examples, and uses their names. */
    private static final String CANCELLING = """
            from py4j.protocol import Py4JJavaError

            job = farm.start(request.size(2000, 2000).samples(4096).output("endless-#.png").build())
            while job.fraction() == 0 and not job.endsWithin(20):
                pass
            job.cancel()
            try:
                job.result()
            except Py4JJavaError as failure:
                print(failure.java_exception.getMessage())
            print("rows:", helix.count())
            """;

    @Test
    void thePythonExamplesOfTheManualRunAndAJobCanBeCancelled(@TempDir Path folder) throws Exception {
        assumeTrue(Files.isDirectory(PACKAGES.resolve("pyspark")), "PySpark is absent from " + PACKAGES);
        Files.createSymbolicLink(folder.resolve("glintfarm.jar"), Run.ROOT.resolve("driver/target/glintfarm.jar"));
        Files.writeString(folder.resolve("examples.py"), ApiPage.code("python") + CANCELLING);
        Map<String, String> environment = Map.of(
                "PYTHONPATH",
                PACKAGES.toString(),
                "SPARK_HOME",
                PACKAGES.resolve("pyspark").toString(),
                "SPARK_LOCAL_IP",
                "127.0.0.1",
                "PYSPARK_SUBMIT_ARGS",
                "--master local[2] --conf spark.ui.enabled=false pyspark-shell");

        try (Run python = new Run(folder, environment, List.of("python3", "examples.py"))) {
            assertThat(python.exitsWith(0).out()).contains("stopped;", "rows: 200");
        }

        assertThat(Fixtures.pixels(folder.resolve("helix.png"))).hasSize(320 * 240 * 3);
        assertThat(folder.resolve("third.png")).hasSameBinaryContentAs(folder.resolve("turn/3.png"));
        assertThat(Fixtures.pixels(folder.resolve("third.png")))
                .isNotEqualTo(Fixtures.pixels(folder.resolve("turn/1.png")));
    }
}
