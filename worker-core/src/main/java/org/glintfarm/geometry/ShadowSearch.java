package org.glintfarm.geometry;

import java.util.Arrays;
import java.util.List;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.scene.Rgb;

/** Finds how much light gets along each ray: none past an opaque surface, and a share past each translucent one. */
final class ShadowSearch extends Search {
    /** Crossings closer together than this share of their coordinates are one surface, met twice. */
    private static final float SAME_SURFACE = 0x1p-20f;

    private final World world;

    /** Three for each material. */
    private final float[] transmissions;

    private final boolean[] opaque;

    /** For each ray: a distance in the high half of a long, so that they sort, and a place in {@link #crossed}. */
    private final long[][] crossings = new long[Packet.SIZE][8];

    private final int[] counts = new int[Packet.SIZE];
    private Part[] crossed = new Part[8 * Packet.SIZE];
    private int crossedCount;

    /** The rays with crossings. */
    private long dimmed;

    ShadowSearch(World world, List<Rgb> transmissions) {
        this.world = world;
        this.transmissions = new float[3 * transmissions.size()];
        this.opaque = new boolean[transmissions.size()];
        this.stopsAtFirst = true;
        for (int material = 0; material < opaque.length; material++) {
            transmissions.get(material).into(this.transmissions, 3 * material);
            opaque[material] = transmissions.get(material).isBlack();
            stopsAtFirst &= opaque[material];
        }
    }

    @Override
    void meet(int ray, float near, float far, long hit) {
        Part owner = world.ownerOf(hit);
        if (!opaque[owner.material]) {
            cross(ray, near, far, remember(owner));
        } else if (isAhead(ray, 0, near) || isAhead(ray, near, far)) {
            open &= ~(1L << ray);
        }
    }

    /** Looks the surface up once for all lanes. */
    @Override
    boolean meetAtOnce(Spans spans, int group, int lanes, long hit) {
        if (stopsAtFirst) {
            return false;
        }
        int reached = lanes & spans.inReach(rows, group, /* single= */ false);
        if (reached != 0) {
            meetLanes(spans.rows, group, reached, world.ownerOf(hit));
        }
        return true;
    }

    private void meetLanes(float[] spans, int group, int lanes, Part owner) {
        if (opaque[owner.material]) {
            open &= ~((long) lanes << group);
            return;
        }
        int surface = remember(owner);
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            cross(group + lane, spans[Spans.NEAR + lane], spans[Spans.FAR + lane], surface);
        }
    }

    /** Returns its place in {@link #crossed}. */
    private int remember(Part owner) {
        if (crossedCount == crossed.length) {
            crossed = Arrays.copyOf(crossed, 2 * crossedCount);
        }
        crossed[crossedCount] = owner;
        return crossedCount++;
    }

    private boolean isAhead(int ray, float after, float distance) {
        return distance > after && distance <= rows[Rays.LIMIT + ray];
    }

    private void cross(int ray, float near, float far, int surface) {
        if (isAhead(ray, 0, near)) {
            add(ray, near, surface);
        }
        if (isAhead(ray, near, far)) {
            add(ray, far, surface);
        }
    }

    private void add(int ray, float distance, int surface) {
        if (counts[ray] == crossings[ray].length) {
            crossings[ray] = Arrays.copyOf(crossings[ray], 2 * counts[ray]);
        }
        crossings[ray][counts[ray]++] = ((long) Float.floatToRawIntBits(distance) << 32) | surface;
        dimmed |= 1L << ray;
    }

    /** Multiplies the three rows of {@code light} from {@code at} on by what each ray let through, and forgets it. */
    void dim(float[] light, int at) {
        for (long rest = dimmed; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            dimOne(ray, light, at + ray);
            counts[ray] = 0;
        }
        dimmed = 0;
        crossedCount = 0;
    }

    /** Goes in order of distance, so that the product's rounding does not depend on the hierarchy. */
    private void dimOne(int ray, float[] light, int at) {
        long[] sorted = crossings[ray];
        int count = counts[ray];
        if (count > 2 || (count == 2 && sorted[0] > sorted[1])) {
            Arrays.sort(sorted, 0, count);
        }
        float fromOrigin = Math.abs(rows[Rays.ORIGIN + ray])
                + Math.abs(rows[Rays.ORIGIN + Rays.Y + ray])
                + Math.abs(rows[Rays.ORIGIN + Rays.Z + ray]);
        int next = 0;
        while (next < count) {
            float distance = distanceOf(sorted[next]);
            float same = distance + SAME_SURFACE * (distance + fromOrigin);
            Part surface = crossed[(int) sorted[next++]];
            for (; next < count && distanceOf(sorted[next]) <= same; next++) {
                Part other = crossed[(int) sorted[next]];
                surface = other.object < surface.object ? other : surface;
            }
            for (int channel = 0; channel < 3; channel++) {
                light[at + channel * Packet.ROW] *= transmissions[3 * surface.material + channel];
            }
        }
    }

    private static float distanceOf(long crossing) {
        return Float.intBitsToFloat((int) (crossing >>> 32));
    }
}
