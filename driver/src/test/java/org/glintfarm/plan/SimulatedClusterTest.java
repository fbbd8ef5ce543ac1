package org.glintfarm.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.glintfarm.image.ImageFormat;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Region;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulatedClusterTest {
    private static final Region PICTURE = new Region(0, 0, 3840, 2160);

    /** A twentieth of the frame, holding 95% of its cost. */
    private static final Region COSTLY = new Region(2000, 1200, 864, 480);

    private static double work(Region region) {
        return region.pixels() + 360.0 * region.intersection(COSTLY).pixels();
    }

    @ParameterizedTest
    @CsvSource({"64,1,0.95", "64,500,0.95", "1024,1,0.90", "1024,500,0.95"})
    void anHoursJobKeepsTheCoresBusy(int cores, int frames, double least) {
        ProbeGrid grid = ProbeGrid.of(PICTURE, 1024, 64);
        long[] probes = IntStream.range(0, grid.size())
                .mapToLong(index -> (long) (1000 * work(grid.block(index))))
                .toArray();
        ImageSpec spec = new ImageSpec(ImageFormat.PNG, PICTURE, Encoding.SRGB, 0);
        Unfinished frame = new Unfinished(spec, CostMap.of(grid, probes), List.of(PICTURE));
        double secondsPerWork = 3600.0 * cores / frames / work(PICTURE);

        SimulatedCluster.Outcome outcome =
                new SimulatedCluster(cores, 0.002, 0.01).run(frame, frames, region -> secondsPerWork * work(region));
        assertThat(outcome.busy()).isBetween(least, 1.0);
    }
}
