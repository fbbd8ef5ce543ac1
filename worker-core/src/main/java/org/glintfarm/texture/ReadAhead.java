package org.glintfarm.texture;

import static org.glintfarm.lanes.Packet.ROW;

/**
 * Brings the texels under a block into the cache, for all maps and levels at once, so that their misses overlap. The
 * box around the block's corner rays is only a guess, and no result depends on it. For one thread.
 */
final class ReadAhead {
    private static final int TOP_RIGHT = 21;
    private static final int BOTTOM_LEFT = 42;
    private static final int BOTTOM_RIGHT = 63;
    private static final long CORNERS = 1 | 1L << TOP_RIGHT | 1L << BOTTOM_LEFT | 1L << BOTTOM_RIGHT;

    /** In texels. Rays that lie further apart are not neighbours on one surface. */
    private static final int LARGEST = 24;

    /** Java has no prefetch, so we read for real, and keep a sum lest the JIT drop the reads. */
    int sum;

    // For each level: the first texel, the one after the last row's first, and the distance to a row's last.
    private final int[] starts = new int[Integer.SIZE];
    private final int[] ends = new int[Integer.SIZE];
    private final int[] spans = new int[Integer.SIZE];

    void run(Taps taps, long rays, Pyramid[] pyramids, int count) {
        if ((rays & CORNERS) != CORNERS) {
            return;
        }
        for (int levels = frame(taps, pyramids[0]); levels != 0; levels &= levels - 1) {
            int level = Integer.numberOfTrailingZeros(levels);
            for (int at = 0; at != count; at++) {
                sum += pyramids[at].touch(level, starts[level], ends[level], spans[level]);
            }
        }
    }

    /** Finds the box in the first ray's levels, and returns a bit for each where it is small. */
    private int frame(Taps taps, Pyramid pyramid) {
        float left = least(taps.rows, Taps.MIDDLE, 1);
        float top = least(taps.rows, Taps.MIDDLE + ROW, 1);
        float across = -least(taps.rows, Taps.MIDDLE, -1) - left;
        float down = -least(taps.rows, Taps.MIDDLE + ROW, -1) - top;
        left -= (float) Math.floor(left);
        top -= (float) Math.floor(top);
        int small = 0;
        int last = Math.min(pyramid.top, taps.levels[0] + (int) (taps.blending & 1));
        for (int level = taps.levels[0]; level <= last; level++) {
            int width = pyramid.widthOf(level);
            int height = pyramid.heightOf(level);
            if (across * width < LARGEST && down * height < LARGEST) {
                int x = Math.min(width - 1, (int) (left * width - 0.5f));
                starts[level] = Math.min(height, (int) (top * height - 0.5f)) * width + x;
                ends[level] = Math.min(height, (int) ((top + down) * height + 1.5f)) * width;
                spans[level] = Math.min(width - 1, (int) ((left + across) * width + 0.5f)) - x;
                small |= 1 << level;
            }
        }
        return small;
    }

    private static float least(float[] rows, int at, float sign) {
        return Math.min(
                Math.min(sign * rows[at], sign * rows[at + TOP_RIGHT]),
                Math.min(sign * rows[at + BOTTOM_LEFT], sign * rows[at + BOTTOM_RIGHT]));
    }
}
