package org.glintfarm.integrator;

import java.util.function.Function;
import org.glintfarm.geometry.World;
import org.glintfarm.light.Sources;
import org.glintfarm.light.Strategy;
import org.glintfarm.sampling.CameraRays;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Tracing;

/** Prepares a frame's lights and materials once, for the integrator that its scene asks for. */
public final class Integrators {
    private Integrators() {}

    /** What makes each thread's integrator, given that thread's camera. */
    public static Function<CameraRays, Integrator> of(Scene scene, World world, Strategy strategy) {
        if (scene.tracing().method() == Tracing.Method.PATH) {
            Sources sources = new Sources(scene, world.fromScene());
            return camera -> new PathTracer(scene, world, sources, camera, strategy);
        }
        Lighting lighting = new Lighting(scene, world.fromScene());
        return camera -> new Whitted(world, lighting, scene.tracing(), camera);
    }
}
