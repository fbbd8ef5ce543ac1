package org.glintfarm.lanes;

/**
 * A packet is 64 rays, one for each pixel of a block. A set of its rays is a {@code long}, a bit each. A value that
 * each ray has is a row of a float array. A group is the rays that share a vector, named by its first ray.
 *
 * <pre>{@code
 * for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
 *     int group = Packet.firstGroup(rest);
 * }
 * }</pre>
 */
public final class Packet {
    public static final int SIZE = Long.SIZE;

    public static final long ALL = -1L;

    /** The distance between rows: a value for each ray, then a spare group. */
    public static final int ROW = SIZE + Lanes.MOST;

    private static final long GROUP = Lanes.first(Lanes.COUNT);

    private Packet() {}

    public static int firstRay(long rays) {
        return Long.numberOfTrailingZeros(rays);
    }

    public static int lastRay(long rays) {
        return SIZE - 1 - Long.numberOfLeadingZeros(rays);
    }

    public static long afterFirstRay(long rays) {
        return rays & (rays - 1);
    }

    public static int firstGroup(long rays) {
        return firstRay(rays) & -Lanes.COUNT;
    }

    public static long afterFirstGroup(long rays) {
        return rays & ~(GROUP << firstGroup(rays));
    }

    /** The lanes of {@code group} that hold one of {@code rays}. */
    public static int lanes(long rays, int group) {
        return (int) ((rays >>> group) & GROUP);
    }

    public static int groupCount(long rays) {
        int count = 0;
        for (int group = 0; group < SIZE; group += Lanes.COUNT) {
            count += Integer.signum(lanes(rays, group));
        }
        return count;
    }

    /** A ray's column in its block. Rays follow a Z curve, so that a group of any width is a compact patch. */
    public static int column(int ray) {
        return (ray & 1) | ((ray >> 1) & 2) | ((ray >> 2) & 4);
    }

    /** A ray's row in its block. */
    public static int row(int ray) {
        return column(ray >> 1);
    }
}
