package org.glintfarm.integrator;

import static org.glintfarm.lanes.Packet.ROW;

import org.glintfarm.geometry.Intersector;
import org.glintfarm.geometry.Surfaces;
import org.glintfarm.geometry.World;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.light.Incident;
import org.glintfarm.light.LightSampler;
import org.glintfarm.light.Sources;
import org.glintfarm.light.Strategy;
import org.glintfarm.sampling.Draws;
import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;
import org.glintfarm.scene.Scene;
import org.glintfarm.shading.Finishes;
import org.glintfarm.shading.Shadows;

/**
 * Ends the paths whose camera ray met a shadow catcher. Each sends one shadow ray to a source and one to the sky, and
 * notes the light that they bring and that they would bring with nothing in the way. For one thread.
 */
final class CaughtPaths {
    // Rows of random numbers.
    private static final int SCATTER = 0;
    private static final int AIM = 2 * ROW;

    private final Intersector intersector;
    private final Shadows shadows;
    private final LightSampler lights;
    private final Surfaces surfaces;
    private final Harvest harvest;
    private final Tally tally;
    private final boolean castsShadows;

    private final Rays rays = new Rays();
    private final float[] numbers = new float[4 * ROW];
    private final float[] carried = new float[3 * ROW];
    private final float[] offered = new float[3 * ROW];
    private final float[] arrived = new float[3 * ROW];
    private final Triple light = new Triple();
    private final Triple other = new Triple();

    CaughtPaths(Scene scene, World world, Sources sources, Surfaces surfaces, Harvest harvest, Tally tally) {
        // Glass casts Whitted's pale shadow here, since no caustic comes to fill a black one.
        this.intersector = new Intersector(world, Shadows.transmissionsOf(scene.materials()));
        this.shadows = new Shadows(
                world, intersector, scene.materials(), Finishes.tabulate(scene.materials(), scene.ambient()));
        this.lights = new LightSampler(sources, Strategy.BOTH);
        this.surfaces = surfaces;
        this.harvest = harvest;
        this.tally = tally;
        this.castsShadows = scene.tracing().shadows();
    }

    long work() {
        return intersector.work();
    }

    /** The owner of each ray in {@code caught} is at {@code first} plus its lane. */
    void measure(long caught, Draws draws, int[] owners, int first) {
        draws.draw(Draws.PATH, caught, numbers, SCATTER);
        draws.draw(Draws.PATH + 1, caught, numbers, AIM);
        long scattered = 0;
        for (long rest = caught; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            light.fill(0).store(offered, ray);
            light.store(arrived, ray);
            scattered |= scatter(ray) ? 1L << ray : 0;
        }
        send(scattered);
        long aimed = 0;
        for (long rest = lights.hasSources() ? caught : 0; rest != 0; rest = Packet.afterFirstRay(rest)) {
            aimed |= aim(Packet.firstRay(rest)) ? rest & -rest : 0;
        }
        send(aimed);
        for (long rest = caught; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            harvest.shade(owners[first + ray], light.load(offered, ray), other.load(arrived, ray));
        }
    }

    private boolean scatter(int ray) {
        stand(ray);
        float cosine = Warp.cosineWeighted(
                lights.receiver.normal,
                numbers[SCATTER + ray],
                numbers[SCATTER + ROW + ray],
                lights.incident.direction);
        lights.escape(cosine / Series.PI, light);
        return load(ray, Rays.ENDLESS);
    }

    private boolean aim(int ray) {
        stand(ray);
        lights.receiver.spare = numbers[SCATTER + ray];
        if (!lights.sample(numbers[AIM + ray], numbers[AIM + ROW + ray])) {
            return false;
        }
        Incident incident = lights.incident;
        float scattering = incident.direction.dot(lights.receiver.normal) / Series.PI;
        // The other ray looks for the sky alone, so it takes no share of what is nearer.
        Strategy strategy = incident.distance < Rays.ENDLESS ? Strategy.LIGHTS : Strategy.BOTH;
        light.set(incident.light).scale(scattering * incident.weight(strategy, scattering));
        return load(ray, ShadowQueue.reach(incident));
    }

    private void stand(int ray) {
        other.load(surfaces.rows, Surfaces.CLEARANCE + ray);
        lights.receiver.position.load(surfaces.rows, Surfaces.POSITION + ray).add(other, 1);
        lights.receiver.normal.set(other).scale(1 / other.length());
    }

    /** Readies a ray in the incident's direction, and says whether it has any light to bring. */
    private boolean load(int ray, float limit) {
        lights.receiver.position.store(rays.rows, Rays.ORIGIN + ray);
        lights.incident.direction.store(rays.rows, Rays.DIRECTION + ray);
        rays.rows[Rays.LIMIT + ray] = limit;
        light.store(carried, ray);
        return light.largest() > 0;
    }

    private void send(long loaded) {
        if (loaded != 0 && castsShadows) {
            addCarried(loaded, offered);
            addCarried(shadows.cast(rays, loaded, carried, 0), arrived);
            tally.shadow += Long.bitCount(loaded);
        }
    }

    private void addCarried(long carrying, float[] sums) {
        for (long rest = carrying; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            light.load(sums, ray).add(other.load(carried, ray), 1).store(sums, ray);
        }
    }
}
