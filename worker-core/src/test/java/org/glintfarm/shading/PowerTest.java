package org.glintfarm.shading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.glintfarm.lanes.Lanes;
import org.junit.jupiter.api.Test;

class PowerTest {
    private static double raise(float base, float power) {
        float[] values = new float[Lanes.COUNT];
        float[] powers = new float[Lanes.COUNT];
        Arrays.fill(values, base);
        Arrays.fill(powers, power);
        Power.raise(values, 0, powers, 0);
        return values[0];
    }

    @Test
    void agreesWithThePlatform() {
        Random random = new Random(1);
        for (int trial = 0; trial < 5000; trial++) {
            float power = (float) Math.pow(10, random.nextDouble(-0.3, 5));
            float base = (float) Math.pow(random.nextDouble(), 1 / power);
            assertThat(raise(base, power)).isCloseTo(Math.pow(base, power), within(1e-4));
        }
    }

    @Test
    void negativeBasesCountAsZero() {
        assertThat(raise(-0.5f, 2)).isCloseTo(0, within(1e-12));
        assertThat(raise(-0.5f, 0)).isEqualTo(1);
    }
}
