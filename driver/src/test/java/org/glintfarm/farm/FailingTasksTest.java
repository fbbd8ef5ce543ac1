package org.glintfarm.farm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskStart;
import org.glintfarm.api.Fixtures;
import org.glintfarm.api.Glintfarm;
import org.glintfarm.api.RenderRequest;
import org.glintfarm.checkpoint.Frame;
import org.glintfarm.image.ImageFormat;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.report.JobReport;
import org.glintfarm.report.Progress;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Scene;
import org.glintfarm.tile.Tile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class FailingTasksTest {
    @RegisterExtension
    static final LocalSpark SPARK = new LocalSpark();

    @TempDir
    Path folder;

    private static final class Throwing extends Errand {
        private static final long serialVersionUID = 1;

        private final Throwable failure;

        Throwing(Shipment shipment, Throwable failure) {
            super(shipment);
            this.failure = failure;
        }

        @Override
        byte[][] run(Stages.Staged staged, int[] order, TaskContext task, long started) {
            if (failure instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) failure;
        }
    }

    private RenderRequest request() throws IOException {
        return RenderRequest.of(Fixtures.still(folder).toString())
                .output(folder + "/out.png")
                .size(320, 240)
                .samples(16)
                .tile(64)
                .build();
    }

    private static Frame frame(int number, Scene scene) {
        return Frame.of(
                number, scene, new ImageSpec(ImageFormat.PNG, scene.picture().whole(), Encoding.SRGB, 0));
    }

    private void runThrowing(Throwable failure) throws IOException {
        try (Cluster cluster = new Cluster(SPARK.context(), "test")) {
            Shipment shipment = cluster.shipper().ship(List.of(frame(1, Fixtures.scene(request(), 1))));
            cluster.run(
                    "fail", new Throwing(shipment, failure), List.of(new int[1]), (order, reply) -> {}, order -> "");
        }
    }

    @Test
    void killedTasksChangeNeitherPixelsNorRays() throws IOException {
        RenderRequest request = request();
        SparkListener killer = new SparkListener() {
            @Override
            public void onTaskStart(SparkListenerTaskStart start) {
                if (start.taskInfo().attemptNumber() == 0) {
                    SPARK.context().sc().killTaskAttempt(start.taskInfo().taskId(), false, "test");
                }
            }
        };
        SPARK.context().sc().addSparkListener(killer);
        JobReport report = Glintfarm.on(SPARK.context()).render(request, Progress.SILENT);
        SPARK.context().sc().removeSparkListener(killer);

        Tile expected = Fixtures.traced(request, 1);
        assertThat(report.retries()).isPositive();
        assertThat(report.rays()).isEqualTo(expected.rays());
        assertThat(Fixtures.pixels(folder.resolve("out.png"))).isEqualTo(expected.pixels());
    }

    @Test
    void aTaskThatKeepsFailingIsNamedWithItsCauseAndItsReplay() throws IOException {
        Scene sound = Fixtures.scene(request(), 1);
        Scene withoutMaterials = new Scene(
                sound.picture(),
                sound.tracing(),
                sound.camera(),
                sound.sky(),
                sound.ambient(),
                sound.lights(),
                List.of(),
                sound.still(),
                sound.moving());
        Job job = new Job(
                "test",
                List.of(1, 7),
                number -> frame(number, number == 7 ? withoutMaterials : sound),
                scene -> scene,
                false,
                0,
                Fixtures.STORAGE.locate(folder + "/#.png"),
                512,
                false,
                (number, tile) -> "replay " + number + " " + tile);
        assertThatThrownBy(() -> Farm.render(
                        job, Session.of(SPARK.context()), new org.glintfarm.report.Tally(), Progress.SILENT))
                .isInstanceOf(RenderFailedException.class)
                .hasMessageContainingAll(
                        "failed 3 times", "IndexOutOfBounds", "frame 7, tile 0,0,320,240", "replay 7 0,0,320,240")
                .hasMessageNotContaining("\tat ");
        assertThat(folder.resolve("7.png")).doesNotExist();
    }

    @Test
    void runningOutOfMemoryNamesTheSetting() {
        assertThatThrownBy(() -> runThrowing(new OutOfMemoryError("Java heap space")))
                .hasMessageContainingAll("Java heap space", "--driver-memory");
    }

    @Test
    void aJvmThatCannotTraceSaysWhereItsFlagGoes() {
        assertThatThrownBy(() -> runThrowing(new Errand.UnfitException("no vectors")))
                .hasMessageContainingAll("cannot trace: no vectors", "--driver-java-options");
    }
}
