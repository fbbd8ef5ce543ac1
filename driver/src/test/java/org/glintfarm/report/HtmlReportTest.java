package org.glintfarm.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.glintfarm.image.Pixels;
import org.glintfarm.report.JobReport.Counts;
import org.glintfarm.report.JobReport.ExecutorWork;
import org.glintfarm.report.JobReport.FrameTime;
import org.glintfarm.report.JobReport.Seconds;
import org.glintfarm.report.JobReport.TileCost;
import org.glintfarm.scene.Region;
import org.glintfarm.storage.Storage;
import org.glintfarm.tile.RayCounts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlReportTest {
    @Test
    void showsTheJobAndKeepsNamesAsText(@TempDir Path temp) throws IOException {
        Storage storage = new Storage(Configuration::new);
        String name = temp + "/\"><script>100%s&.png";
        new Pixels(2, 2, new byte[12]).write(storage.locate(name));
        JobReport report = new JobReport(
                name,
                new Counts(1, 1),
                new Counts(1200, 34),
                new Seconds(0, 0, 0, 61),
                RayCounts.NONE,
                5,
                0.9,
                List.of(new FrameTime(7, name, 0, false), new FrameTime(8, name + ".absent.png", 0, true)),
                List.of(new TileCost(7, new Region(8, 16, 24, 32), 0)),
                List.of(new ExecutorWork("<b>", 3, 0)));

        ByteArrayOutputStream out = new ByteArrayOutputStream();
        HtmlReport.write(report, storage, out);

        assertThat(out.toString(UTF_8))
                .contains("&quot;&gt;&lt;script&gt;100%s&amp;.png", "1,200 rendered<br>34 reused", "1 min 1 s")
                .contains("Frame 8, reused", "No preview", "--crop 8,16,24,32")
                .containsOnlyOnce("src=\"data:image/jpeg;base64,/9j/")
                .doesNotContain("<script", "<b>", "NaN%", "\"NaN", "http:");
    }
}
