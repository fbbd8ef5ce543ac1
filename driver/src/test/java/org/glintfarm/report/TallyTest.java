package org.glintfarm.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.glintfarm.scene.Region;
import org.glintfarm.tile.RayCounts;
import org.junit.jupiter.api.Test;

class TallyTest {
    @Test
    void aHugeJobsReportStaysSmallAndSpansIt() {
        Tally tally = new Tally();
        tally.traceStarts(0);
        for (int frame = 0; frame < 100_000; frame++) {
            JobReport.TileCost tile = new JobReport.TileCost(frame, new Region(0, 0, 8, 8), 0.5);
            tally.tileArrived(tile, new RayCounts(64, 1, 2, 3, 4), "executor " + frame % 2, frame % 10 == 0 ? 1 : 0);
            tally.frameRendered(frame, frame + ".png");
        }
        JobReport report = tally.report("#.png");

        assertThat(report.frames().rendered()).isEqualTo(100_000);
        assertThat(report.rays().camera()).isEqualTo(6_400_000);
        assertThat(report.retries()).isEqualTo(10_000);
        assertThat(report.executors())
                .extracting(JobReport.ExecutorWork::seconds)
                .containsExactly(25_000.0, 25_000.0);
        assertThat(report.tileCosts()).hasSize(1);
        assertThat(report.frameTimes())
                .extracting(JobReport.FrameTime::frame)
                .isEqualTo(IntStream.iterate(0, frame -> frame < 100_000, frame -> frame + 64)
                        .boxed()
                        .toList());
    }
}
