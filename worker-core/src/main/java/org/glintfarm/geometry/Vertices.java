package org.glintfarm.geometry;

import static org.glintfarm.lanes.Packet.ROW;
import static org.glintfarm.lanes.Rays.Y;
import static org.glintfarm.lanes.Rays.Z;

import org.glintfarm.lanes.Packet;

/** Blends what the vertices around each ray's hit carry. */
final class Vertices {
    private final Elements met;
    private final float[] weights;

    /** Three vertex numbers for each ray. */
    private final int[] corners = new int[3 * Packet.SIZE];

    /** The rays whose corners have been found since they met something else. */
    long found;

    Vertices(Elements met, float[] weights) {
        this.met = met;
        this.weights = weights;
    }

    /** Writes the normals of {@code rays} to three rows from {@code at}, except where they are zero. Returns the rays written. */
    long blendNormals(long rays, float[] rows, int at) {
        findCorners(rays);
        long usable = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            usable |= blend(met.partOf(ray).normals, ray, rows, at + ray) ? 1L << ray : 0;
        }
        return usable;
    }

    /** Writes the colours of {@code rays} to three rows from {@code at}. A particle has just one. */
    void blendColours(long rays, float[] rows, int at) {
        findCorners(rays & met.ofKind[Bvh.TRIANGLE]);
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            Part part = met.partOf(ray);
            if (part.kind != Primitive.TRIANGLE) {
                int from = 3 * met.numbers[ray];
                store(rows, at + ray, part.colours[from], part.colours[from + 1], part.colours[from + 2]);
            } else if (!blend(part.colours, ray, rows, at + ray)) {
                store(rows, at + ray, 0, 0, 0);
            }
        }
    }

    /** In a large mesh this misses the cache. A short loop of its own lets the misses overlap. */
    int[] findCorners(long rays) {
        for (long rest = rays & ~found; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            int[] all = met.partOf(ray).corners;
            for (int corner = 0; corner < 3; corner++) {
                corners[3 * ray + corner] = all[3 * met.numbers[ray] + corner];
            }
        }
        found |= rays;
        return corners;
    }

    /** One of the {@code stride} values that each vertex has, for a ray whose corners have been found. */
    float blend(float[] values, int stride, int offset, int ray) {
        float first = values[stride * corners[3 * ray] + offset];
        return first
                + weights[ray] * (values[stride * corners[3 * ray + 1] + offset] - first)
                + weights[ROW + ray] * (values[stride * corners[3 * ray + 2] + offset] - first);
    }

    /** Writes nothing, and returns false, if the blend is zero. */
    private boolean blend(float[] values, int ray, float[] rows, int at) {
        int a = 3 * corners[3 * ray];
        int b = 3 * corners[3 * ray + 1];
        int c = 3 * corners[3 * ray + 2];
        float second = weights[ray];
        float third = weights[ROW + ray];
        float first = 1 - second - third;
        float x = first * values[a] + second * values[b] + third * values[c];
        float y = first * values[a + 1] + second * values[b + 1] + third * values[c + 1];
        float z = first * values[a + 2] + second * values[b + 2] + third * values[c + 2];
        if (!(Math.abs(x) + Math.abs(y) + Math.abs(z) > 0)) {
            return false;
        }
        store(rows, at, x, y, z);
        return true;
    }

    private static void store(float[] rows, int at, float x, float y, float z) {
        rows[at] = x;
        rows[at + Y] = y;
        rows[at + Z] = z;
    }
}
