package org.glintfarm.film;

import static org.glintfarm.lanes.Packet.ROW;

import org.glintfarm.lanes.Packet;

/**
 * Tells how noisy a film's block is, by comparing the first half of its samples with the second. Each half of 2^k Sobol
 * points is evenly spread in itself, so this sees what their even spread gains, which the samples' variance does not.
 */
public final class NoiseMeter {
    /** Below this, sRGB's curve is a straight line. */
    private static final double DARK = 0.003;

    private final Film film;
    private final float[] firstHalf = new float[Film.COVERAGE + ROW];

    public NoiseMeter(Film film) {
        this.film = film;
    }

    /** Takes the samples so far as the first half. */
    public void markHalf() {
        System.arraycopy(film.sums, 0, firstHalf, 0, firstHalf.length);
    }

    /** The root mean square error of these pixels once they have twice the marked samples, as a share of white. */
    public double noise(long rays, int samples) {
        double squares = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            for (int at = ray; at < Film.COVERAGE; at += ROW) {
                double error = film.gain * error(at, samples);
                squares += error * error * squaredSlope(film.sums[at], samples) / 3;
            }
            if (film.transparent) {
                double error = error(Film.COVERAGE + ray, samples);
                squares += error * error;
            }
        }
        return Math.sqrt(squares / Long.bitCount(rays));
    }

    /**
     * The {@link #noise} that one white sample would bring to these pixels. They may look clean only because no sample
     * has yet found some rare light, which shows most in the dark.
     */
    public double risk(long rays, int samples) {
        double slopes = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            slopes += squaredSlope((film.sums[ray] + film.sums[ROW + ray] + film.sums[2 * ROW + ray]) / 3, samples);
        }
        return Math.sqrt(slopes / Long.bitCount(rays) / Packet.SIZE) / samples;
    }

    /** The eye sees light through a square root up to white, and a change as a share of the light above. */
    private double squaredSlope(float sum, int samples) {
        double mean = (double) film.gain * sum / samples;
        return 1 / (4 * Math.max(DARK, mean) * Math.max(1, mean));
    }

    /** Half the difference between the two halves' means. */
    private double error(int at, int samples) {
        return (film.sums[at] - 2.0 * firstHalf[at]) / samples;
    }
}
