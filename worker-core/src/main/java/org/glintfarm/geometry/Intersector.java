package org.glintfarm.geometry;

import java.util.List;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.scene.Rgb;

/** Answers one thread's questions about what a packet of rays meets in a {@link World}. */
public final class Intersector {
    private final World world;
    private final NearestSearch nearest;
    private final ShadowSearch shadow;
    private final Walk nearestWalk;
    private final Walk shadowWalk;
    private final long[] hits = new long[Packet.SIZE];

    /** {@code transmissions} says what each of the scene's materials lets through. */
    public Intersector(World world, List<Rgb> transmissions) {
        this.world = world;
        this.nearest = new NearestSearch(world);
        this.shadow = new ShadowSearch(world, transmissions);
        this.nearestWalk = walkFor(nearest, world);
        this.shadowWalk = walkFor(shadow, world);
    }

    private static Walk walkFor(Search search, World world) {
        int inner = world.instanceDepth();
        InstanceWalk instances = inner == 0 ? null : new InstanceWalk(search, inner);
        return new Walk(search, new Leaves(search, null), world.depth(), instances);
    }

    /** Returns those of {@code active} that meet something, makes its distance their limit, and describes it. */
    public long nearest(Rays rays, long active, Surfaces surfaces) {
        nearest.forget();
        search(nearest, nearestWalk, rays, active);
        long found = nearest.collect(hits);
        surfaces.describe(world, rays.rows, hits, found);
        return found;
    }

    /**
     * Returns those of {@code active} that reach their limit, and multiplies the three rows of {@code light} from
     * {@code at} on by the transmission of each surface on their way.
     */
    public long unblocked(Rays rays, long active, float[] light, int at) {
        search(shadow, shadowWalk, rays, active);
        shadow.dim(light, at);
        return shadow.open;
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
