package org.glintfarm.tile;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.glintfarm.film.Film;
import org.glintfarm.geometry.World;
import org.glintfarm.integrator.Integrator;
import org.glintfarm.integrator.Integrators;
import org.glintfarm.lanes.Packet;
import org.glintfarm.sampling.CameraRays;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Scene;

/**
 * A frame that is ready to trace, on any number of threads. A pixel depends on the scene and its own position alone.
 *
 * <p>Stages share the hierarchies of the layers and assets that they have in common, for as long as one is held.
 */
public final class Stage {
    /** Goes up with each change that alters any pixel, so that stored results are not mixed with new ones. */
    public static final int VERSION = 1;

    private final Scene scene;
    private final Function<CameraRays, Integrator> integrators;
    private final Camera camera;

    private Stage(Scene scene) {
        this.scene = scene;
        World world = new World(scene);
        this.integrators = Integrators.of(scene, world);
        this.camera = scene.camera().transformed(world.fromScene());
    }

    public static Stage of(Scene scene) {
        return new Stage(scene);
    }

    /**
     * Renders any region of the full frame.
     *
     * @throws CancellationException soon after {@code cancelled} turns true
     */
    public Tile render(Region region, BooleanSupplier cancelled) {
        Film film = new Film(region, scene.picture().encoding(), scene.tracing());
        return new TileRenderer(integrator(), film, samples(), cancelled).render(region);
    }

    /** For one thread: the {@link Tile#work} of the block at a region's corner, judged by one of its samples. */
    public ToLongFunction<Region> probe() {
        Integrator integrator = integrator();
        Film film = new Film(new Region(0, 0, 1, 1), scene.picture().encoding(), scene.tracing());
        return block -> {
            long before = integrator.work();
            integrator.trace(block.x(), block.y(), Packet.ALL, 0, 1, film);
            return (integrator.work() - before) * samples();
        };
    }

    private int samples() {
        return scene.tracing().sampler().samples();
    }

    private CameraRays cameraRays() {
        return new CameraRays(camera, scene.picture(), scene.tracing().sampler());
    }

    private Integrator integrator() {
        return integrators.apply(cameraRays());
    }
}
