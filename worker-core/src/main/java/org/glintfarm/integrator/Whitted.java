package org.glintfarm.integrator;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Lanes.NO_BITS;
import static org.glintfarm.lanes.Packet.ROW;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import org.glintfarm.film.Film;
import org.glintfarm.geometry.Intersector;
import org.glintfarm.geometry.Surfaces;
import org.glintfarm.geometry.World;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.light.Lamp;
import org.glintfarm.sampling.CameraRays;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Tracing;
import org.glintfarm.shading.DirectLight;
import org.glintfarm.shading.Finishes;
import org.glintfarm.shading.Paint;
import org.glintfarm.shading.Retouching;
import org.glintfarm.shading.Shadows;

/**
 * Whitted's recursive ray tracing ("An Improved Illumination Model for Shaded Display", 1980), a block at a time.
 * A pixel keeps its lane all the way down its ray tree, and no other pixel affects it. For one thread.
 */
final class Whitted implements Integrator {
    /** What shading costs for each ray that hits, and for each shadow ray, in eighths of a vector test. */
    private static final long HIT_WORK = 24;

    private static final long SHADOW_WORK = 5;
    private static final long MISS_WORK = 8;

    private final Tally tally = new Tally();
    private final CameraRays cameraRays;

    private final Lighting lighting;
    private final Tracing tracing;
    private final Intersector intersector;
    private final Surfaces surfaces = new Surfaces();
    private final Finishes finishes;
    private final Paint paint;
    private final Retouching retouching;
    private final DirectLight directLight;
    private final Scattering scattering;
    private final CaughtRays catcher;
    private final Branch camera = new Branch();

    /** The reflected and the refracted branch of each bounce, made when first needed. */
    private final List<Branch> branches = new ArrayList<>();

    private final float[] light = new float[Film.COVERAGE + ROW];
    private final Triple direction = new Triple();
    private final Triple sky = new Triple();
    private final Triple shares = new Triple();
    private boolean showsSky;
    private long shadingWork;

    Whitted(World world, Lighting lighting, Tracing tracing, CameraRays cameraRays) {
        this.cameraRays = cameraRays;
        this.lighting = lighting;
        this.tracing = tracing;
        this.intersector = new Intersector(world, lighting.transmissions);
        this.finishes = new Finishes(lighting.finishes);
        this.paint = new Paint(world, surfaces);
        this.retouching = new Retouching(finishes, paint, lighting.materials);
        Shadows shadows = new Shadows(world, intersector, lighting.materials, lighting.finishes);
        this.directLight = new DirectLight(shadows, surfaces, finishes, paint);
        this.scattering = new Scattering(surfaces, finishes, tracing.minContribution());
        this.catcher = new CaughtRays(lighting, shadows, surfaces);
        Arrays.fill(camera.weights, 1);
    }

    @Override
    public void trace(int blockX, int blockY, long pixels, int firstSample, int count, Film film) {
        showsSky = film.showsSky();
        for (int sample = firstSample; sample < firstSample + count; sample++) {
            cameraRays.aim(blockX, blockY, sample, camera.rays);
            Arrays.fill(light, 0);
            long hits = follow(camera, pixels, 0);

            tally.camera += Long.bitCount(pixels);
            tally.cameraHits += Long.bitCount(hits);
            film.add(light);
        }
    }

    /** A camera ray's weight is the share of its pixel that the surface at hand covers. */
    private void cover(int group, int hits) {
        fromArray(FLOATS, camera.weights, group)
                .blend(0, LANE_BITS.and(hits).eq(NO_BITS).cast(FLOATS))
                .add(fromArray(FLOATS, light, Film.COVERAGE + group))
                .intoArray(light, Film.COVERAGE + group);
    }

    @Override
    public Tally tally() {
        return tally;
    }

    @Override
    public long work() {
        return intersector.work() + shadingWork / 8;
    }

    /** Adds all the light that comes back along a branch, and returns the rays that hit something. */
    private long follow(Branch branch, long active, int bounces) {
        long hits = intersector.nearest(branch.rays, active, /* fromCamera= */ bounces == 0, surfaces, branch.veils);
        long veiled = branch.veils.rays();
        if (veiled != 0) {
            branch.weighBehindVeils();
        }
        // One call for all layers, so that the JIT compiles the shading once.
        long shown = active;
        for (int layer = 0; shown != 0; layer++) {
            show(branch, shown, layer == 0 ? hits : shown, bounces);
            shown = branch.weighVeil(layer, shown);
            if (shown != 0) {
                intersector.describe(branch.rays, shown, branch.veils, layer, surfaces);
            }
        }
        if (veiled != 0) {
            branch.restoreWeights();
        }
        return hits | veiled;
    }

    /** Adds the light of the surfaces that some rays {@code met}, and the sky for the rest. */
    private void show(Branch branch, long rays, long met, int bounces) {
        long hits = bounces == 0 ? met & ~catchShadows(intersector.caught(surfaces, met)) : met;
        long active = bounces > 0 || showsSky ? hits | (rays & ~met) : hits;
        for (long rest = bounces == 0 && !showsSky ? hits : 0; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            cover(Packet.firstGroup(rest), Packet.lanes(hits, Packet.firstGroup(rest)));
        }
        paint.applyFiltered(branch.rays, hits, branch.travelled);
        shade(branch.rays, hits);
        if (bounces > 0) {
            finishes.absorb(branch.rays, hits, branch.weights);
        }
        long coloured = hits | lookUpSky(branch.rays, active & ~hits);
        for (long rest = active; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            collect(branch, group, Packet.lanes(active, group), Packet.lanes(coloured, group));
        }
        shadingWork += HIT_WORK * Long.bitCount(hits) + MISS_WORK * Long.bitCount(active & ~hits);
        long scattered = hits & finishes.scattering();
        if (scattered != 0 && bounces < tracing.maxBounces()) {
            bounce(branch, scattered, bounces);
        }
    }

    /** Shows the sky behind the camera rays that met a shadow catcher, darkened by its shade. Returns those rays. */
    private long catchShadows(long caught) {
        if (caught == 0) {
            return 0;
        }
        int facing = catcher.measure(camera.rays, caught, tracing.shadows());
        tally.shadow += tracing.shadows() ? facing : 0;
        shadingWork += 2 * SHADOW_WORK * facing + HIT_WORK * Long.bitCount(caught);
        for (long rest = caught; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            light[Film.COVERAGE + ray] += camera.weights[ray] * (1 - catcher.shade.brightness(ray, shares));
            if (showsSky) {
                lighting.shine(direction.load(camera.rays.rows, Rays.DIRECTION + ray), sky);
                shares.multiply(sky)
                        .scale(camera.weights[ray])
                        .add(sky.load(light, ray), 1)
                        .store(light, ray);
            }
        }
        return caught;
    }

    /** Colours the rays that missed by the sky's map, if it has one, and returns those that it coloured. */
    private long lookUpSky(Rays rays, long missed) {
        if (lighting.panorama == null) {
            return 0;
        }
        for (long rest = missed; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            lighting.panorama.shine(direction.load(rays.rows, Rays.DIRECTION + ray), sky);
            sky.store(directLight.rows, DirectLight.COLOUR + ray);
        }
        return missed;
    }

    private void shade(Rays view, long hits) {
        finishes.gather(surfaces, hits);
        retouching.apply(surfaces.entering());
        directLight.begin(view, hits);
        for (Lamp lamp : lighting.lamps) {
            int facing = Long.bitCount(directLight.add(lamp, view, hits, tracing.shadows()));
            tally.shadow += tracing.shadows() ? facing : 0;
            shadingWork += SHADOW_WORK * facing;
        }
    }

    private void bounce(Branch branch, long rays, int bounces) {
        while (branches.size() < 2 * bounces + 2) {
            branches.add(new Branch());
        }
        Branch reflected = branches.get(2 * bounces);
        Branch refracted = branches.get(2 * bounces + 1);
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            scattering.scatter(branch, Packet.firstGroup(rest), reflected, refracted);
        }
        reflected.succeed(branch);
        refracted.succeed(branch);
        // Both leave before either is followed, since following overwrites the surfaces.
        long reflecting = scattering.launch(reflected, rays);
        long refracting = scattering.launch(refracted, rays);
        tally.reflection += Long.bitCount(reflecting);
        tally.refraction += Long.bitCount(refracting);
        if (reflecting != 0) {
            follow(reflected, reflecting, bounces + 1);
        }
        if (refracting != 0) {
            follow(refracted, refracting, bounces + 1);
        }
    }

    private void collect(Branch branch, int group, int active, int coloured) {
        VectorMask<Float> idle = LANE_BITS.and(active).eq(NO_BITS).cast(FLOATS);
        VectorMask<Float> missed = LANE_BITS.and(coloured).eq(NO_BITS).cast(FLOATS);
        for (int channel = 0; channel < 3; channel++) {
            int at = channel * ROW + group;
            FloatVector before = fromArray(FLOATS, light, at);
            fromArray(FLOATS, directLight.rows, DirectLight.COLOUR + at)
                    .blend(lighting.background[channel], missed)
                    .fma(fromArray(FLOATS, branch.weights, at), before)
                    .blend(before, idle)
                    .intoArray(light, at);
        }
    }
}
