package org.glintfarm.film;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.glintfarm.lanes.Packet.ROW;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.SceneBuilder;
import org.glintfarm.scene.ToneMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilmTest {
    private static Film film(double exposure, boolean transparent) {
        Picture picture = new Picture(8, 8, Encoding.SRGB, exposure, ToneMap.NONE, transparent, 8);
        return new Film(new SceneBuilder().picture(picture).build(), transparent);
    }

    private static float[] covered(float light) {
        float[] sample = new float[Film.COVERAGE + ROW];
        Arrays.fill(sample, light);
        Arrays.fill(sample, Film.COVERAGE, sample.length, 1);
        return sample;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSampleThatIsNanOrNegativeIsBlack(boolean transparent) {
        Film film = film(0, transparent);
        for (float light : new float[] {Float.NaN, 2, -1, Float.NEGATIVE_INFINITY}) {
            film.add(covered(light));
        }
        assertThat(Arrays.copyOf(film.develop(4), Packet.SIZE)).containsOnly(0.5f);
    }

    @Test
    void infiniteLightStaysFiniteAndBrightAtAnyExposure() {
        Film film = film(24, false);
        for (int sample = 0; sample < 1000; sample++) {
            film.add(covered(Float.POSITIVE_INFINITY));
        }
        float[] means = film.develop(1000);
        assertThat(means[0]).isBetween(1e20f, Float.MAX_VALUE);
        NeutralToneMap.apply(means);
        assertThat(means[0]).isCloseTo(1, within(1e-6f));
    }

    @Test
    void theMeterGivesTheErrorThatSrgbShows() {
        Film film = film(0, false);
        NoiseMeter meter = new NoiseMeter(film);
        SplittableRandom random = new SplittableRandom(1);
        float[] sample = covered(0);
        for (int taken = 0; taken < 256; taken++) {
            if (taken == 128) {
                meter.markHalf();
            }
            for (int at = 0; at < Film.COVERAGE; at++) {
                sample[at] = (float) random.nextDouble(0.4);
            }
            film.add(sample);
        }
        double error = 0.4 / Math.sqrt(12 * 256);
        double shown = Encoding.SRGB.fromLinear(0.2 + error) - Encoding.SRGB.fromLinear(0.2);
        assertThat(meter.noise(Packet.ALL, 256)).isCloseTo(shown, withinPercentage(15));
    }

    /** The answers are those of the GLSL that Khronos publishes, in double precision. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            0, 0, 0, 0, 0, 0
            0.02, 0.3, 0.5, 0.0025, 0.2825, 0.4825
            0.5, 0.4, 0.2, 0.46, 0.36, 0.16
            1, 1, 1, 0.869091, 0.869091, 0.869091
            4, 1, 0.05, 0.983283, 0.469341, 0.306593
            100, 20, 60, 0.999421, 0.948938, 0.974179
            """)
    void theToneMapIsKhronos(float red, float green, float blue, float newRed, float newGreen, float newBlue) {
        float[] rows = new float[3 * ROW];
        rows[0] = red;
        rows[ROW] = green;
        rows[2 * ROW] = blue;
        NeutralToneMap.apply(rows);
        assertThat(new float[] {rows[0], rows[ROW], rows[2 * ROW]})
                .containsExactly(new float[] {newRed, newGreen, newBlue}, within(1e-5f));
    }
}
