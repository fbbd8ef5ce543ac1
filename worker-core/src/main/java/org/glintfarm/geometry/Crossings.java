package org.glintfarm.geometry;

import java.util.Arrays;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;

/**
 * The surfaces that a packet's rays went through, each ray's as layers from the nearest on. A search notes them in any
 * order, and sorting them is what keeps the hierarchy out of the picture.
 */
public final class Crossings {
    /** Crossings closer together than this share of their coordinates are one surface, met twice. */
    private static final float SAME_SURFACE = 0x1p-20f;

    /** For each ray: a distance in the high half of a long, so that they sort, and a surface's number. */
    private final long[][] layers = new long[Packet.SIZE][];

    private final int[] counts = new int[Packet.SIZE];
    private long crossing;

    // By a surface's number.
    private long[] hits = new long[Packet.SIZE];
    private int[] materials = new int[Packet.SIZE];
    private float[] opacities = new float[Packet.SIZE];
    private int surfaceCount;

    public Crossings() {
        Arrays.fill(layers, new long[0]);
    }

    /** The rays that have any layer. */
    public long rays() {
        return crossing;
    }

    /** Those of {@code rays} that have such a layer. */
    public long reaching(int layer, long rays) {
        long reaching = 0;
        for (long rest = rays & crossing; rest != 0; rest = Packet.afterFirstRay(rest)) {
            reaching |= counts[Packet.firstRay(rest)] > layer ? rest & -rest : 0;
        }
        return reaching;
    }

    public int count(int ray) {
        return counts[ray];
    }

    public int material(int ray, int layer) {
        return materials[(int) layers[ray][layer]];
    }

    public float opacity(int ray, int layer) {
        return opacities[(int) layers[ray][layer]];
    }

    /** The share of a ray that meets none of its layers. */
    public float clearness(int ray) {
        float clear = 1;
        for (int layer = 0; layer < counts[ray]; layer++) {
            clear *= 1 - opacity(ray, layer);
        }
        return clear;
    }

    long hit(int ray, int layer) {
        return hits[(int) layers[ray][layer]];
    }

    float distance(int ray, int layer) {
        return distanceOf(layers[ray][layer]);
    }

    private static float distanceOf(long layer) {
        return Float.intBitsToFloat((int) (layer >>> 32));
    }

    /** Multiplies a ray's three rows of {@code light} by what each layer lets through, given three for each material. */
    void dim(int ray, float[] transmissions, float[] light, int at) {
        long[] sorted = layers[ray];
        float red = light[at];
        float green = light[at + Rays.Y];
        float blue = light[at + Rays.Z];
        for (int layer = 0; layer != counts[ray]; layer++) {
            float opacity = opacities[(int) sorted[layer]];
            int from = 3 * materials[(int) sorted[layer]];
            red *= 1 - opacity + opacity * transmissions[from];
            green *= 1 - opacity + opacity * transmissions[from + 1];
            blue *= 1 - opacity + opacity * transmissions[from + 2];
        }
        light[at] = red;
        light[at + Rays.Y] = green;
        light[at + Rays.Z] = blue;
    }

    void clear() {
        for (long rest = crossing; rest != 0; rest = Packet.afterFirstRay(rest)) {
            counts[Packet.firstRay(rest)] = 0;
        }
        crossing = 0;
        surfaceCount = 0;
    }

    void keepFirst(int ray, int count) {
        counts[ray] = count;
        crossing &= count == 0 ? ~(1L << ray) : Packet.ALL;
    }

    /** Returns the number by which any ray can {@link #add} it. */
    int surface(long hit, int material, float opacity) {
        if (surfaceCount == hits.length) {
            hits = Arrays.copyOf(hits, 2 * surfaceCount);
            materials = Arrays.copyOf(materials, 2 * surfaceCount);
            opacities = Arrays.copyOf(opacities, 2 * surfaceCount);
        }
        hits[surfaceCount] = hit;
        materials[surfaceCount] = material;
        opacities[surfaceCount] = opacity;
        return surfaceCount++;
    }

    void add(int ray, float distance, int surface) {
        if (counts[ray] == layers[ray].length) {
            layers[ray] = Arrays.copyOf(layers[ray], 2 * counts[ray] + 8);
        }
        layers[ray][counts[ray]++] = ((long) Float.floatToRawIntBits(distance) << 32) | surface;
        crossing |= 1L << ray;
    }

    /** Puts a ray's layers in order, up to its limit. Of those that coincide, the one written first stays. */
    void sort(World world, float[] rows, int ray) {
        long[] sorted = layers[ray];
        int count = counts[ray];
        if (count > 2 || (count == 2 && sorted[0] > sorted[1])) {
            Arrays.sort(sorted, 0, count);
        }
        while (count > 0 && distanceOf(sorted[count - 1]) > rows[Rays.LIMIT + ray]) {
            count--;
        }
        float fromOrigin = Math.abs(rows[Rays.ORIGIN + ray])
                + Math.abs(rows[Rays.ORIGIN + Rays.Y + ray])
                + Math.abs(rows[Rays.ORIGIN + Rays.Z + ray]);
        int kept = 0;
        int next = 0;
        while (next < count) {
            long seen = sorted[next++];
            float same = distanceOf(seen) + SAME_SURFACE * (distanceOf(seen) + fromOrigin);
            for (; next < count && distanceOf(sorted[next]) <= same; next++) {
                seen = world.rankOf(hits[(int) sorted[next]]) < world.rankOf(hits[(int) seen]) ? sorted[next] : seen;
            }
            sorted[kept++] = seen;
        }
        keepFirst(ray, kept);
    }
}
