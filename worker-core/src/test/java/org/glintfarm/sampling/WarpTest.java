package org.glintfarm.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.glintfarm.sampling.ChiSquare.SIGNIFICANCE;

import java.util.function.DoubleUnaryOperator;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WarpTest {
    private static double testCosineWeighted(Vec3 axis, DoubleUnaryOperator densityByCosine) {
        Triple normal = Triple.of(axis);
        return new ChiSquare(axis, 180)
                .test(
                        (random, direction) ->
                                Warp.cosineWeighted(normal, random.nextFloat(), random.nextFloat(), direction) > 0,
                        direction -> densityByCosine.applyAsDouble(Math.max(0, direction.dot(normal))));
    }

    @ParameterizedTest
    @CsvSource({"0,0,1", "0,0,-1", "0,1,0", "0,-1,0", "-1,2,-3"})
    void cosineWeightedDirectionsFollowTheCosine(double x, double y, double z) {
        assertThat(testCosineWeighted(new Vec3(x, y, z).unit(), cosine -> cosine / Math.PI))
                .isGreaterThan(SIGNIFICANCE);
    }

    @Test
    void theTestNoticesASlightlyWrongShapeOrSum() {
        assertThat(testCosineWeighted(Vec3.Y, cosine -> 2.1 * Math.pow(cosine, 1.1) / (2 * Math.PI)))
                .isLessThan(SIGNIFICANCE);
        assertThat(testCosineWeighted(Vec3.Y, cosine -> 0.98 * cosine / Math.PI))
                .isLessThan(SIGNIFICANCE);
    }

    @ParameterizedTest
    @CsvSource({"0.05, 1", "30, -1", "90, 0", "180, -0.3"})
    void aCapIsCoveredEvenlyByUnitVectors(double degrees, double z) {
        Vec3 axis = new Vec3(0.3, -0.4, z).unit();
        float height = (float) (1 - Math.cos(Math.toRadians(degrees)));
        double p = new ChiSquare(axis, degrees)
                .test(
                        (random, direction) -> {
                            Warp.inCap(Triple.of(axis), height, random.nextFloat(), random.nextFloat(), direction);
                            return Math.abs(direction.length() - 1) < 1e-5;
                        },
                        direction -> Warp.capDensity(height));
        assertThat(p).isGreaterThan(SIGNIFICANCE);
    }

    @Test
    void seriesAgreeWithTheLibrary() {
        for (float turns = -0.499f; turns < 0.5f; turns += 0.003f) {
            double angle = 2 * Math.PI * turns;
            assertThat((double) Series.cosine(turns)).isCloseTo(Math.cos(angle), within(1e-6));
            assertThat(Series.angle((float) Math.sin(angle), (float) Math.cos(angle)))
                    .isCloseTo(turns, within(1e-6f));
            float depth = 40 * Math.abs(turns);
            assertThat(Series.decay(depth) / Math.exp(-depth)).isCloseTo(1, within(1e-5));
        }
    }
}
