package org.glintfarm.tile;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.glintfarm.film.PassTracer;
import org.glintfarm.geometry.World;
import org.glintfarm.integrator.Integrator;
import org.glintfarm.integrator.Integrators;
import org.glintfarm.light.Strategy;
import org.glintfarm.sampling.CameraRays;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Filter;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.Scene;

/**
 * A frame that is ready to trace, on any number of threads. A pixel depends on the scene and its own position alone.
 *
 * <p>Stages share the hierarchies of the layers and assets that they have in common, for as long as one is held.
 */
public final class Stage {
    /** Goes up with each change that alters any pixel, so that stored results are not mixed with new ones. */
    public static final int VERSION = 5;

    private final Scene scene;
    private final World world;
    private final Function<CameraRays, Integrator> integrators;
    private final Camera camera;

    Stage(Scene scene, Strategy strategy) {
        this.scene = scene;
        this.world = new World(scene);
        this.integrators = Integrators.of(scene, world, strategy);
        this.camera = scene.camera().transformed(world.fromScene());
    }

    public static Stage of(Scene scene) {
        return new Stage(scene, Strategy.BOTH);
    }

    /** In 8-bit RGB. */
    public Tile render(Region region, BooleanSupplier cancelled) {
        return render(region, PixelFormat.RGB, cancelled);
    }

    /**
     * Renders any region of the full frame.
     *
     * @throws CancellationException soon after {@code cancelled} turns true
     */
    public Tile render(Region region, PixelFormat format, BooleanSupplier cancelled) {
        return renderer(format, cancelled).render(region);
    }

    /** For one thread: the {@link Tile#work} of the block at a region's corner, judged by a few of its samples. */
    public ToLongFunction<Region> probe(PixelFormat format) {
        return renderer(format, () -> false)::probe;
    }

    private TileRenderer renderer(PixelFormat format, BooleanSupplier cancelled) {
        PassTracer passes = format.passes().isEmpty()
                ? null
                : new PassTracer(format.passes(), scene, world, cameraRays(), centreRays());
        return new TileRenderer(scene, format, integrator(), passes, cancelled);
    }

    private CameraRays centreRays() {
        return new CameraRays(camera.with(Camera.Lens.PINHOLE), scene.picture(), Sampler.CENTER, Filter.BOX);
    }

    private CameraRays cameraRays() {
        return new CameraRays(
                camera,
                scene.picture(),
                scene.tracing().sampler(),
                scene.tracing().filter());
    }

    private Integrator integrator() {
        return integrators.apply(cameraRays());
    }
}
