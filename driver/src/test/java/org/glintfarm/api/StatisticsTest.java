package org.glintfarm.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.glintfarm.farm.LocalSpark;
import org.glintfarm.report.JobReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class StatisticsTest {
    @RegisterExtension
    static final LocalSpark SPARK = new LocalSpark(Map.of("spark.sql.shuffle.partitions", "2"));

    @Test
    void theManualsQueriesAgreeWithTheJobsOwnFigures(@TempDir Path temp) throws IOException {
        Path scene = Files.writeString(temp.resolve("ball.json"), """
                {"image": {"width": 64, "height": 48}, "render": {"samples": 1},
                 "camera": {"position": [0, 0, 5], "lookAt": [0, 0, 0]},
                 "lights": [{"type": "point", "position": [4, 8, 5]}],
                 "objects": [{"type": "sphere", "center": [0, 0, 0], "radius": 1}]}""");
        SparkSession spark = SPARK.sql();
        JobReport report = Glintfarm.on(spark)
                .render(RenderRequest.of(scene.toString())
                        .frames("1-2")
                        .output(temp + "/#.png")
                        .report(temp + "/stats.parquet")
                        .build());

        List<List<Row>> answers = Pattern.compile("(?s)```sql\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs/statistics.md")))
                .results()
                .map(query -> spark.sql(query.group(1).replace("/renders", temp.toString()))
                        .collectAsList())
                .toList();

        assertThat(answers).hasSize(4);
        assertThat(answers.get(1)).singleElement().satisfies(executor -> {
            assertThat(executor.<String>getAs("executor")).isEqualTo("driver");
            assertThat(executor.<Long>getAs("tiles")).isEqualTo(report.tiles().rendered());
            assertThat(executor.<Long>getAs("retries")).isZero();
        });
        assertThat(answers.get(2))
                .isNotEmpty()
                .allSatisfy(frame -> assertThat(frame.<Long>getAs("pixels")).isEqualTo(64 * 48));
        assertThat(answers.get(3)).isNotEmpty();
        assertThat(spark.sql("SELECT sum(camera_rays), sum(shadow_rays) FROM tiles")
                        .first()
                        .mkString(" "))
                .isEqualTo(report.rays().camera() + " " + report.rays().shadow());
    }
}
