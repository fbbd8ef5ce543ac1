package org.glintfarm.tile;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.glintfarm.film.Film;
import org.glintfarm.integrator.Integrator;
import org.glintfarm.integrator.Tally;
import org.glintfarm.scene.Region;

/** Takes one region through camera, integrator and film, a block at a time. */
record TileRenderer(Integrator integrator, Film film, int samples, BooleanSupplier cancelled) {
    private static final int STRIP = 8 * Region.BLOCK;
    private static final int RUN = 64;

    Tile render(Region region) {
        // Down each column of a strip, then across: neighbouring blocks find the same geometry in the cache.
        for (int top = region.y() & -Region.BLOCK; top < region.bottom(); top += STRIP) {
            for (int x = region.x() & -Region.BLOCK; x < region.right(); x += Region.BLOCK) {
                for (int y = top; y < Math.min(top + STRIP, region.bottom()); y += Region.BLOCK) {
                    renderBlock(x, y);
                }
            }
        }
        Tally tally = integrator.tally();
        RayCounts counts =
                new RayCounts(tally.camera, tally.cameraHits, tally.shadow, tally.reflection, tally.refraction);
        return new Tile(region, film.rgb(), counts, integrator.work());
    }

    private void renderBlock(int x, int y) {
        long rays = film.raysInside(x, y);
        for (int sample = 0; sample < samples; sample += RUN) {
            if (cancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            integrator.trace(x, y, rays, sample, Math.min(RUN, samples - sample), film);
        }
        film.develop(x, y, rays);
    }
}
