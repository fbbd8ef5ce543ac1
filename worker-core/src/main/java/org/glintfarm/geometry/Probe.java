package org.glintfarm.geometry;

import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.sampling.Triple;
import org.glintfarm.texture.Lookup;

/** Looks at the place where one ray meets one primitive, in the middle of a search. For one thread. */
final class Probe {
    private final World world;
    private final Surfaces surfaces = new Surfaces();
    private final float[] alone = new float[Rays.LIMIT + Packet.ROW];
    private final long[] hits = new long[1];
    private final Triple point = new Triple();
    private final Triple direction = new Triple();
    private final Site site = new Site();
    private final Lookup lookup = new Lookup();

    Probe(World world) {
        this.world = world;
    }

    boolean meetsFront(float[] rows, int ray, float distance, long hit) {
        point.load(rows, Rays.ORIGIN + ray).store(alone, Rays.ORIGIN);
        direction.load(rows, Rays.DIRECTION + ray).store(alone, Rays.DIRECTION);
        alone[Rays.LIMIT] = distance;
        hits[0] = hit;
        surfaces.describe(world, alone, hits, 1);
        return surfaces.entering() != 0;
    }

    float opacity(float[] rows, int ray, float distance, long hit, Stencil stencil) {
        point.load(rows, Rays.ORIGIN + ray).add(direction.load(rows, Rays.DIRECTION + ray), distance);
        return stencil.opacity(
                world.atlas().chartOf(world.ownerOf(hit).object), world.elementOf(hit), point, site, lookup);
    }
}
