package org.glintfarm.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.glintfarm.farm.LocalSpark;
import org.glintfarm.report.JobReport;
import org.glintfarm.storage.Hdfs;
import org.glintfarm.storage.Location;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SweepOnHdfsIT {
    @RegisterExtension
    static final LocalSpark SPARK = new LocalSpark();

    @Test
    void aTableImagesAndManifestOnHdfsResume(@TempDir Path folder) throws IOException {
        try (Hdfs hdfs = new Hdfs(folder.resolve("hdfs"), 1)) {
            String scene = Fixtures.still(folder).toString();
            Location table = hdfs.locate("/rows.csv");
            RenderRequest request = RenderRequest.of(scene)
                    .sweep(table.toString())
                    .output(hdfs.locate("/out/##.png").toString())
                    .build();
            Glintfarm farm = Glintfarm.on(SPARK.context());

            table.publish(out -> out.write("camera.fov\n30\n40\n50\n".getBytes(UTF_8)));
            assertThat(farm.render(request).frames()).isEqualTo(new JobReport.Counts(3, 0));
            table.publish(out -> out.write("camera.fov\n30\n45\n50\n".getBytes(UTF_8)));
            assertThat(farm.render(request).frames()).isEqualTo(new JobReport.Counts(1, 2));

            RenderRequest alone = RenderRequest.of(scene).set("camera.fov=45").build();
            assertThat(Fixtures.pixels(fetch(hdfs.locate("/out/02.png"), folder)))
                    .isEqualTo(Fixtures.traced(alone, 1).pixels());
            assertThat(Files.readAllLines(fetch(hdfs.locate("/out/manifest.png.jsonl"), folder)))
                    .hasSize(3)
                    .element(1)
                    .asString()
                    .contains("\"file\":\"02.png\"", "\"camera.fov\":45");
        }
    }

    private static Path fetch(Location file, Path folder) throws IOException {
        try (InputStream in = file.open()) {
            return Files.write(folder.resolve(file.name()), in.readAllBytes());
        }
    }
}
