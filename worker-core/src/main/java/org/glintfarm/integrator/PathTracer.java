package org.glintfarm.integrator;

import org.glintfarm.film.Film;
import org.glintfarm.geometry.Crossings;
import org.glintfarm.geometry.Intersector;
import org.glintfarm.geometry.Surfaces;
import org.glintfarm.geometry.World;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.light.Sources;
import org.glintfarm.light.Strategy;
import org.glintfarm.sampling.CameraRays;
import org.glintfarm.sampling.Draws;
import org.glintfarm.scene.Cover;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Tracing;
import org.jspecify.annotations.Nullable;

/**
 * Kajiya's path tracing ("The Rendering Equation", 1986), breadth first: all the paths of a run of samples take a
 * bounce before any takes the next, so that packets stay full as paths end. No path affects another.
 */
final class PathTracer implements Integrator {
    /** What shading costs for each ray, in vector tests. */
    private static final long HIT_WORK = 12;

    private static final long MISS_WORK = 3;

    private final Tally tally = new Tally();
    private final Paths paths;
    private final Sorter sorter;
    private final Harvest harvest;
    private final Rays rays = new Rays();
    private final Surfaces surfaces = new Surfaces();
    private final int[] pixelKeys = new int[Packet.SIZE];
    private final CameraRays camera;
    private final Intersector intersector;
    private final Draws draws;
    private final ShadowQueue shadows;
    private final PathStep step;
    private final @Nullable CaughtPaths catcher;
    private final Crossings veils = new Crossings();
    private final float[] veilNumbers = new float[2 * Packet.ROW];
    private final int maxBounces;
    private final int longestRun;

    /** Of random numbers. Where anything is blended, one more chooses among a ray's veils. */
    private final int pairsPerBounce;

    private long shadingWork;

    /** Without shadows, paths find light by aiming alone, whatever the {@code strategy}. */
    PathTracer(Scene scene, World world, Sources sources, CameraRays camera, Strategy strategy) {
        Tracing tracing = scene.tracing();
        this.camera = camera;
        this.longestRun = Math.min(Paths.RUN, tracing.sampler().samples());
        this.paths = new Paths(longestRun);
        this.sorter = new Sorter(longestRun);
        this.harvest = new Harvest(longestRun);
        this.intersector = new Intersector(world, Panes.transmissionsOf(scene.materials()));
        this.draws = new Draws(tracing.sampler());
        this.shadows = new ShadowQueue(intersector, new Panes(scene.materials(), world, intersector), harvest, tally);
        this.step = new PathStep(
                scene,
                sources,
                tracing.shadows() ? strategy : Strategy.LIGHTS,
                paths,
                new Encounter(scene.materials(), world, surfaces),
                shadows,
                harvest,
                tally);
        this.catcher = scene.materials().stream().anyMatch(Material::catchesShadows)
                ? new CaughtPaths(scene, world, sources, surfaces, harvest, tally)
                : null;
        this.maxBounces = tracing.maxBounces();
        boolean blends =
                scene.materials().stream().anyMatch(material -> material.cover().mode() == Cover.Mode.BLEND);
        this.pairsPerBounce = PathStep.PAIRS + (blends ? 1 : 0);
    }

    @Override
    public void trace(int blockX, int blockY, long pixels, int firstSample, int count, Film film) {
        draws.enter(blockX, blockY);
        System.arraycopy(draws.keys, 0, pixelKeys, 0, Packet.SIZE);
        for (int first = firstSample; first < firstSample + count; first += longestRun) {
            int run = Math.min(longestRun, firstSample + count - first);
            for (int sample = 0; sample < run; sample++) {
                camera.aim(blockX, blockY, first + sample, rays);
                launch(pixels, sample, run);
            }
            paths.count = Long.bitCount(pixels) * run;
            tally.camera += paths.count;
            for (int bounces = 0; paths.count > 0; bounces++) {
                if (bounces == 1) {
                    sorter.sort(paths);
                }
                advance(first, bounces, bounces > 0 || film.showsSky());
            }
            harvest.deliver(run, film);
        }
    }

    /** Puts each pixel's samples side by side, where their rays meet the same few primitives. */
    private void launch(long pixels, int sample, int run) {
        int path = sample;
        for (long rest = pixels; rest != 0; rest = Packet.afterFirstRay(rest)) {
            paths.start(path, rays, Packet.firstRay(rest), sample);
            path += run;
        }
    }

    private void advance(int firstSample, int bounces, boolean showsSky) {
        int count = paths.count;
        paths.count = 0;
        shadows.mostPanes = maxBounces - bounces;
        for (int first = 0; first < count; first += Packet.SIZE) {
            long active = Packet.ALL >>> Math.max(0, first + Packet.SIZE - count);
            paths.aim(first, rays);
            long hits = meet(first, active, firstSample, bounces);
            long caught = bounces == 0 ? intersector.caught(surfaces, hits) : 0;
            shadingWork += HIT_WORK * Long.bitCount(hits) + MISS_WORK * Long.bitCount(active & ~hits);
            if (caught != 0 && catcher != null) {
                identify(first, firstSample);
                catcher.measure(caught, draws, paths.owners, first);
                hits &= ~caught;
            }
            step.escape(first, showsSky ? active & ~hits : 0, bounces);
            hits = step.arrive(first, hits, rays, bounces);
            // The rays that leave the last surface only look for emitters and sky.
            if (bounces <= maxBounces && hits != 0) {
                identify(first, firstSample);
                step.draw(draws, hits, firstPair(bounces));
                step.scatter(first, hits, bounces);
            }
        }
        shadows.flush();
    }

    /** A path stops at a blended surface by chance, and otherwise goes on as if it were not there. */
    private long meet(int first, long active, int firstSample, int bounces) {
        long hits = intersector.nearest(rays, active, /* fromCamera= */ bounces == 0, surfaces, veils);
        if (veils.rays() == 0) {
            return hits;
        }
        identify(first, firstSample);
        draws.draw(firstPair(bounces) + PathStep.PAIRS, veils.rays(), veilNumbers, 0);
        return intersector.stopAtVeils(rays, hits, veils, veilNumbers, surfaces);
    }

    private int firstPair(int bounces) {
        return Draws.PATH + pairsPerBounce * bounces;
    }

    private void identify(int first, int firstSample) {
        for (int ray = 0; ray < Packet.SIZE; ray++) {
            int owner = paths.owners[first + ray];
            draws.keys[ray] = pixelKeys[Paths.pixelOf(owner)];
            draws.samples[ray] = firstSample + Paths.sampleOf(owner);
        }
    }

    @Override
    public long work() {
        return intersector.work() + (catcher == null ? 0 : catcher.work()) + shadingWork;
    }

    @Override
    public Tally tally() {
        return tally;
    }
}
