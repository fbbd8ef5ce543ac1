package org.glintfarm.geometry;

import org.glintfarm.lanes.Packet;

/**
 * Which primitive of which part each ray of a packet met. In a large mesh each step from a hit to its vertices misses
 * the cache, so all rays take a step before any takes the next.
 */
final class Elements {
    /** A mesh with fewer corners than this stays in the processor's caches. */
    private static final int CACHED = 1 << 15;

    final Part[] parts = new Part[Packet.SIZE];
    final int[] numbers = new int[Packet.SIZE];

    /** See {@link Stops#readAhead}. */
    float readAhead;

    void find(World world, long[] hits, long rays) {
        long distant = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            Bvh tree = world.treeOf(hits[ray]);
            int source = Bvh.sourceAt(tree.address(Hit.slot(hits[ray])), Hit.lane(hits[ray]));
            Part part = tree.parts[Float.floatToRawIntBits(tree.leaves[source])];
            parts[ray] = part;
            numbers[ray] = Float.floatToRawIntBits(tree.leaves[source + 1]);
            distant |= (long) (((CACHED - part.corners.length) & -part.normals.length) >>> 31) << ray;
        }
        if (distant != 0) {
            readAhead += readCorners(distant) + readNormals(distant);
        }
    }

    private int readCorners(long rays) {
        int sum = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            sum += parts[ray].corners[3 * numbers[ray] + 1];
        }
        return sum;
    }

    private float readNormals(long rays) {
        float sum = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            int[] corners = parts[ray].corners;
            float[] normals = parts[ray].normals;
            int at = 3 * numbers[ray];
            sum += normals[3 * corners[at] + 1] + normals[3 * corners[at + 1] + 1] + normals[3 * corners[at + 2] + 1];
        }
        return sum;
    }
}
