package org.glintfarm.tile;

import java.util.function.BooleanSupplier;
import org.glintfarm.film.Film;
import org.glintfarm.film.PassTracer;
import org.glintfarm.film.Print;
import org.glintfarm.integrator.Integrator;
import org.glintfarm.integrator.Tally;
import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Takes blocks through integrator, film and print. For one thread and one region. */
final class TileRenderer {
    private static final int STRIP = 8 * Region.BLOCK;

    private final Scene scene;
    private final PixelFormat format;
    private final Integrator integrator;
    private final @Nullable PassTracer passes;
    private final Film film;
    private final Exposer exposer;

    TileRenderer(
            Scene scene,
            PixelFormat format,
            Integrator integrator,
            @Nullable PassTracer passes,
            BooleanSupplier cancelled) {
        this.scene = scene;
        this.format = format;
        this.integrator = integrator;
        this.passes = passes;
        this.film = new Film(scene, format.alpha());
        this.exposer = new Exposer(scene, integrator, film, cancelled);
    }

    Tile render(Region region) {
        Print print = new Print(region, scene.picture(), format);
        // Down each column of a strip, then across: neighbouring blocks find the same geometry in the cache.
        for (int top = region.y() & -Region.BLOCK; top < region.bottom(); top += STRIP) {
            for (int x = region.x() & -Region.BLOCK; x < region.right(); x += Region.BLOCK) {
                for (int y = top; y < Math.min(top + STRIP, region.bottom()); y += Region.BLOCK) {
                    renderBlock(x, y, Exposer.raysInside(region, x, y), print);
                }
            }
        }
        Tally tally = integrator.tally();
        RayCounts counts =
                new RayCounts(tally.camera, tally.cameraHits, tally.shadow, tally.reflection, tally.refraction);
        return new Tile(region, print.pixels(), counts, work());
    }

    /** The work that the block at a region's corner would take, judged by a few of its samples. */
    long probe(Region block) {
        long before = work();
        int taken = scene.tracing().probeSamples();
        double samples = exposer.foretell(block.x(), block.y());
        film.develop(taken);
        if (passes != null) {
            passes.trace(block.x(), block.y(), Packet.ALL, taken);
        }
        return Math.round((work() - before) * samples / taken);
    }

    private void renderBlock(int x, int y, long rays, Print print) {
        int samples = exposer.expose(x, y, rays);
        print.storeLight(x, y, rays, film.develop(samples));
        if (passes != null) {
            print.storePasses(x, y, rays, passes.trace(x, y, rays, samples));
        }
    }

    private long work() {
        return integrator.work() + (passes == null ? 0 : passes.work());
    }
}
