package org.glintfarm.sampling;

import static java.util.stream.Collectors.averagingDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.Filter;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SamplePositionsTest {
    private static List<Vec3> inPixel(Sampler sampler, int ray) {
        return inPixel(sampler, Filter.BOX, ray);
    }

    private static List<Vec3> inPixel(Sampler sampler, Filter filter, int ray) {
        SamplePositions positions = new SamplePositions(sampler, filter);
        List<Vec3> points = new ArrayList<>();
        for (int sample = 0; sample < sampler.samples(); sample++) {
            positions.placeInBlock(16, 24, sample);
            points.add(new Vec3(
                    positions.inBlock[SamplePositions.X + ray] - Packet.column(ray),
                    positions.inBlock[SamplePositions.Y + ray] - Packet.row(ray),
                    0));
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

    /** One sample of each of many pixels, which are independent, against the filter's weight in 8 x 8 cells. */
    @ParameterizedTest
    @EnumSource
    void samplesAreAsDenseAsTheFilterWeighsThem(Filter filter) {
        int side = 8;
        int blocks = 2000;
        double cell = 2 * filter.radius() / side;
        int[][] counts = new int[side][side];
        SamplePositions positions = new SamplePositions(new Sampler.Sobol(1, 3, 1), filter);
        for (int block = 0; block < blocks; block++) {
            positions.placeInBlock(8 * block, 0, 0);
            for (int ray = 0; ray < Packet.SIZE; ray++) {
                double x = positions.inBlock[SamplePositions.X + ray] - Packet.column(ray) - 0.5 + filter.radius();
                double y = positions.inBlock[SamplePositions.Y + ray] - Packet.row(ray) - 0.5 + filter.radius();
                counts[(int) (x / cell)][(int) (y / cell)]++;
            }
        }
        double[] shares = new double[side];
        for (int slice = 0; slice < 100 * side; slice++) {
            shares[slice / 100] += filter.weight((slice + 0.5) / 100 * cell - filter.radius());
        }
        double total = Arrays.stream(shares).sum();
        double chiSquare = 0;
        for (int x = 0; x < side; x++) {
            for (int y = 0; y < side; y++) {
                double expected = blocks * Packet.SIZE * shares[x] * shares[y] / (total * total);
                chiSquare += Math.pow(counts[x][y] - expected, 2) / expected;
            }
        }
        assertThat(chiSquare)
                .as("the 99.9th percentile for 63 degrees of freedom")
                .isLessThan(103.4);
    }

    /** The variances are the curves' second moments, in closed form. */
    @ParameterizedTest
    @CsvSource({"BOX, 0.08333", "TENT, 0.16667", "GAUSSIAN, 0.24973", "BLACKMAN_HARRIS, 0.17266"})
    void aFilterHasItsStatedWidth(Filter filter, double variance) {
        for (Sampler sampler : List.of(new Sampler.Sobol(1 << 14, 0, 1), new Sampler.Grid(256))) {
            assertThat(inPixel(sampler, filter, 5).stream()
                            .collect(averagingDouble(point -> Math.pow(point.x() - 0.5, 2))))
                    .isCloseTo(variance, withinPercentage(1));
        }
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
