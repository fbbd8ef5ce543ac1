package org.glintfarm.film;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.glintfarm.scene.Encoding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuantizerTest {
    @Test
    void roundsAsTheFormulasDo() {
        Random random = new Random(1);
        for (int trial = 0; trial < 50_000; trial++) {
            float light = (float) Math.pow(random.nextDouble(), 3);
            double curved = light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055;
            assertThat((double) (Quantizer.of(Encoding.SRGB).level(light) & 0xff))
                    .isCloseTo(255 * curved, within(0.5001));
            assertThat((double) (Quantizer.of(Encoding.LINEAR).level(light) & 0xff))
                    .isCloseTo(255.0 * light, within(0.5001));
        }
    }

    @ParameterizedTest
    @CsvSource({"-1, 0", "0, 0", "0.5, 128", "1, 255", "1e30, 255"})
    void clampsAndRoundsHalvesUp(float light, int level) {
        assertThat(Quantizer.of(Encoding.LINEAR).level(light) & 0xff).isEqualTo(level);
    }
}
