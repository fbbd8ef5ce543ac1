package org.glintfarm.tile;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.glintfarm.film.Film;
import org.glintfarm.film.NoiseMeter;
import org.glintfarm.integrator.Integrator;
import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Tracing;

/** Decides how many samples a block takes, and has the integrator add them to the film. For one thread. */
final class Exposer {
    private static final int RUN = 64;

    private final Integrator integrator;
    private final Film film;
    private final NoiseMeter meter;
    private final Tracing tracing;
    private final Region frame;
    private final BooleanSupplier cancelled;

    Exposer(Scene scene, Integrator integrator, Film film, BooleanSupplier cancelled) {
        this.integrator = integrator;
        this.film = film;
        this.meter = new NoiseMeter(film);
        this.tracing = scene.tracing();
        this.frame = scene.picture().whole();
        this.cancelled = cancelled;
    }

    /** The rays of a block whose pixels lie in a region. */
    static long raysInside(Region region, int blockX, int blockY) {
        if (blockX >= region.x()
                && blockY >= region.y()
                && blockX + Region.BLOCK <= region.right()
                && blockY + Region.BLOCK <= region.bottom()) {
            return Packet.ALL;
        }
        long inside = 0;
        for (int ray = 0; ray < Packet.SIZE; ray++) {
            int x = blockX + Packet.column(ray);
            int y = blockY + Packet.row(ray);
            inside |= x >= region.x() && x < region.right() && y >= region.y() && y < region.bottom() ? 1L << ray : 0;
        }
        return inside;
    }

    /** Returns the number of samples that each of the {@code wanted} pixels took. */
    int expose(int x, int y, long wanted) {
        int most = tracing.sampler().samples();
        int taken = 0;
        if (tracing.isAdaptive()) {
            // The whole block has a say, so that a crop through it stops where the full frame does.
            long whole = raysInside(frame, x, y);
            taken = tracing.fewestSamples() / 2;
            trace(x, y, whole, 0, taken);
            while (2 * taken < most) {
                double noise = redouble(x, y, whole, taken);
                taken *= 2;
                if (Math.max(noise, meter.risk(whole, taken)) <= tracing.noise()) {
                    return taken;
                }
            }
        }
        trace(x, y, wanted, taken, most);
        return most;
    }

    /** Takes just {@link Tracing#probeSamples}, and from them foretells what {@link #expose} would return. */
    double foretell(int x, int y) {
        int most = tracing.sampler().samples();
        if (!tracing.isAdaptive()) {
            trace(x, y, Packet.ALL, 0, tracing.probeSamples());
            return most;
        }
        int half = tracing.probeSamples() / 2;
        trace(x, y, Packet.ALL, 0, half);
        double excess = redouble(x, y, Packet.ALL, half) / tracing.noise();
        // Noise falls with the square root of the samples, and risk in proportion to them.
        double factor = Math.max(excess * excess, meter.risk(Packet.ALL, 2 * half) / tracing.noise());
        return Math.min(most, Math.max(tracing.fewestSamples(), tracing.probeSamples() * factor));
    }

    /** Takes as many samples again, and returns the noise that is left. */
    private double redouble(int x, int y, long rays, int taken) {
        meter.markHalf();
        trace(x, y, rays, taken, 2 * taken);
        return meter.noise(rays, 2 * taken);
    }

    private void trace(int x, int y, long rays, int from, int to) {
        for (int sample = from; sample < to; sample = (sample + RUN) & -RUN) {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            integrator.trace(x, y, rays, sample, Math.min((sample + RUN) & -RUN, to) - sample, film);
        }
    }
}
