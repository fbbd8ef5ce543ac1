package org.glintfarm.geometry;

import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;

/** Finds the first thing that each ray meets, shortening its limit as it goes. */
final class NearestSearch extends Search {
    final long[] hits = new long[Packet.SIZE];

    /** The rays that met something. */
    long found;

    private final World world;

    NearestSearch(World world) {
        this.world = world;
    }

    @Override
    void meet(int ray, float near, float far, long hit) {
        float distance = near > 0 ? near : far;
        float limit = rows[Rays.LIMIT + ray];
        if (distance < limit || (distance == limit && winsTie(ray, hit))) {
            rows[Rays.LIMIT + ray] = distance;
            hits[ray] = hit;
            found |= 1L << ray;
        }
    }

    private boolean winsTie(int ray, long hit) {
        return (found >>> ray & 1) == 0 || world.rankOf(hit) < world.rankOf(hits[ray]);
    }
}
