package org.glintfarm.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SamplePositionsTest {
    private static List<Vec3> inPixel(Sampler sampler, int ray) {
        SamplePositions positions = new SamplePositions(sampler);
        List<Vec3> points = new ArrayList<>();
        for (int sample = 0; sample < sampler.samples(); sample++) {
            positions.place(16, 24, sample);
            points.add(new Vec3(positions.x[ray] - Packet.column(ray), positions.y[ray] - Packet.row(ray), 0));
        }
        return points;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 8, 16, 32, 64})
    void sobolPutsOnePointInEachCellOfAnyEvenGrid(int columns) {
        int rows = 64 / columns;
        for (int ray = 0; ray < Packet.SIZE; ray++) {
            assertThat(inPixel(new Sampler.Sobol(64, 5, 1), ray).stream()
                            .map(point -> rows * (int) (point.x() * columns) + (int) (point.y() * rows)))
                    .containsExactlyInAnyOrderElementsOf(
                            IntStream.range(0, 64).boxed().toList());
        }
    }

    @Test
    void sobolDiffersByPixelSeedAndFrame() {
        assertThat(List.of(
                        inPixel(new Sampler.Sobol(1, 0, 1), 0), inPixel(new Sampler.Sobol(1, 0, 1), 1),
                        inPixel(new Sampler.Sobol(1, 1, 1), 0), inPixel(new Sampler.Sobol(1, 0, 2), 0)))
                .doesNotHaveDuplicates();
    }

    @Test
    void gridAndQuincunxAreFixedPatterns() {
        Vec3[] corners = {
            new Vec3(0.25, 0.25, 0), new Vec3(0.75, 0.25, 0), new Vec3(0.25, 0.75, 0), new Vec3(0.75, 0.75, 0)
        };
        assertThat(inPixel(new Sampler.Grid(2), 9)).containsExactlyInAnyOrder(corners);
        assertThat(inPixel(new Sampler.Quincunx(0.25), 9))
                .hasSize(5)
                .contains(corners)
                .contains(new Vec3(0.5, 0.5, 0));
    }
}
