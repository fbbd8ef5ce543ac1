package org.glintfarm.geometry;

import java.util.List;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.scene.Rgb;

/** Answers one thread's questions about what a packet of rays meets in a {@link World}. */
public final class Intersector {
    private final World world;
    private final Covers forCamera;
    private final Covers forOthers;
    private final NearestSearch nearest;
    private final ShadowSearch shadow;
    private final Walk nearestWalk;
    private final Walk shadowWalk;
    private final long[] hits = new long[Packet.SIZE];
    private final float[] limits = new float[Packet.SIZE];

    /** {@code transmissions} says what each of the scene's materials lets through. */
    public Intersector(World world, List<Rgb> transmissions) {
        this.world = world;
        Probe probe = new Probe(world);
        this.forCamera = new Covers(world, /* forCamera= */ true, probe);
        this.forOthers = new Covers(world, /* forCamera= */ false, probe);
        this.nearest = new NearestSearch(world, forCamera);
        this.shadow = new ShadowSearch(world, forOthers, transmissions);
        this.nearestWalk = walkFor(nearest, world);
        this.shadowWalk = walkFor(shadow, world);
    }

    private static Walk walkFor(Search search, World world) {
        int inner = world.instanceDepth();
        InstanceWalk instances = inner == 0 ? null : new InstanceWalk(search, inner);
        return new Walk(search, new Leaves(search, null), world.depth(), instances);
    }

    /**
     * Returns those of {@code active} that something stops, makes its distance their limit, and describes it. The
     * blended surfaces before it become their {@code veils}.
     */
    public long nearest(Rays rays, long active, boolean fromCamera, Surfaces surfaces, Crossings veils) {
        Covers covers = fromCamera ? forCamera : forOthers;
        if (covers.anyBackless) {
            System.arraycopy(rays.rows, Rays.LIMIT, limits, 0, Packet.SIZE);
        }
        nearest.begin(covers, veils);
        long found = find(rays, active, surfaces);
        // Few rays meet a back, so those search twice, and the rest never ask which side they meet.
        long misled = covers.anyBackless ? covers.hiddenBacks(surfaces, found) : 0;
        if (misled != 0) {
            nearest.reopen(misled, limits);
            found = find(rays, misled, surfaces);
        }
        nearest.sortVeils();
        return found;
    }

    /** For rays that are not the camera's, and pass all that is blended. */
    public long nearest(Rays rays, long active, Surfaces surfaces) {
        return nearest(rays, active, /* fromCamera= */ false, surfaces, shadow.crossings);
    }

    private long find(Rays rays, long active, Surfaces surfaces) {
        search(nearest, nearestWalk, rays, active);
        long found = nearest.collect(hits);
        surfaces.describe(world, rays.rows, hits, found);
        return found;
    }

    /**
     * Follows {@link #nearest}, which {@code found} something for some rays, and returns all that have now met
     * something. A ray stops at the first of its veils by which more of it is covered than its number in a row.
     */
    public long stopAtVeils(Rays rays, long found, Crossings veils, float[] numbers, Surfaces surfaces) {
        long stopped = 0;
        for (long rest = veils.rays(); rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            float clear = 1;
            for (int layer = 0; layer < veils.count(ray); layer++) {
                clear *= 1 - veils.opacity(ray, layer);
                if (1 - clear > numbers[ray]) {
                    stopAt(rays, ray, veils, layer);
                    stopped |= 1L << ray;
                    break;
                }
            }
        }
        if (stopped != 0) {
            surfaces.describe(world, rays.rows, hits, found | stopped);
        }
        return found | stopped;
    }

    /** Describes one layer for {@code active} rays, which must have it, and makes its distance their limit. */
    public void describe(Rays rays, long active, Crossings crossings, int layer, Surfaces surfaces) {
        for (long rest = active; rest != 0; rest = Packet.afterFirstRay(rest)) {
            stopAt(rays, Packet.firstRay(rest), crossings, layer);
        }
        surfaces.describe(world, rays.rows, hits, active);
    }

    private void stopAt(Rays rays, int ray, Crossings crossings, int layer) {
        hits[ray] = crossings.hit(ray, layer);
        rays.rows[Rays.LIMIT + ray] = crossings.distance(ray, layer);
    }

    /** Those of {@code found} whose surface is a shadow catcher. */
    public long caught(Surfaces surfaces, long found) {
        return forCamera.caught(surfaces, found);
    }

    /** Returns those of {@code active} that reach their limit. What they went through is {@link #crossed}. */
    public long unblocked(Rays rays, long active) {
        shadow.crossings.clear();
        search(shadow, shadowWalk, rays, active);
        shadow.sortCrossings();
        return shadow.open;
    }

    public Crossings crossed() {
        return shadow.crossings;
    }

    /** Also multiplies the three rows of {@code light} from {@code at} on by what each surface on the way lets through. */
    public long unblocked(Rays rays, long active, float[] light, int at) {
        long open = unblocked(rays, active);
        shadow.dim(light, at);
        return open;
    }

    /** How many vector tests were made so far. */
    public long work() {
        return nearest.work + shadow.work;
    }

    private void search(Search search, Walk walk, Rays rays, long active) {
        rays.prepare(active);
        search.rows = rays.rows;
        search.open = active;
        for (int tree = 0; tree < world.trees.length; tree++) {
            walk.run(world.trees[tree], Hit.inTree(tree), rays.rows, active);
        }
    }
}
