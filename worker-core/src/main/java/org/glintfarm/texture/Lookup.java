package org.glintfarm.texture;

import static org.glintfarm.lanes.Packet.ROW;

import java.util.Arrays;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Texture;

/** Reads patterns in linear light, a packet at a time. No ray affects another's result. For one thread. */
public final class Lookup {
    /** The result: red, green, blue and alpha. The columns of rays that were not asked for hold anything. */
    public final float[] rows = new float[Pyramid.CHANNELS * ROW];

    private final Taps taps = new Taps();
    private final Quads quads = new Quads(taps);
    private final Spots single = new Spots();

    /** The first of the {@link #rows} that a channel takes up. */
    public static int firstRow(Slot.Channel channel) {
        return switch (channel) {
            case ALL, RED -> 0;
            case GREEN -> 1;
            case BLUE -> 2;
            case ALPHA -> 3;
        };
    }

    /** The row after its last. */
    public static int endRow(Slot.Channel channel) {
        return channel == Slot.Channel.ALL ? 3 : firstRow(channel) + 1;
    }

    public void read(Pattern pattern, Spots spots, long rays, Slot.Channel channel) {
        read(pattern, spots, rays, firstRow(channel), endRow(channel));
    }

    /** Fills the rows from {@code first} to before {@code end} with the pattern's mean over each ray's spot. */
    public void read(Pattern pattern, Spots spots, long rays, int first, int end) {
        Texture texture = pattern.texture;
        Pyramid pyramid = pattern.pyramid;
        taps.place(pattern, spots, rays);
        if (pyramid == null) {
            Squares.read(texture, (Texture.Checker) texture.source(), taps, rays, rows);
            return;
        }
        Arrays.fill(rows, first * ROW, end * ROW, 0);
        taps.plan(pyramid, rays);
        long left = rays;
        for (int tap = 0; left != 0; tap++) {
            long later = taps.visit(tap, left);
            quads.wrap(texture, left);
            for (int step = 0; step < 2 && left != 0; step++) {
                quads.surround(texture, pyramid, left, step);
                pyramid.add(quads, left, first, end, rows);
                left &= taps.blending;
            }
            left = later;
        }
    }

    /** Reads a single round spot, {@code width} across in u and v, as ray 0. */
    public void at(Pattern pattern, float u, float v, float width, Slot.Channel channel) {
        single.rows[Spots.U] = u;
        single.rows[Spots.V] = v;
        single.rows[Spots.ELLIPSE] = width * width;
        single.rows[Spots.ELLIPSE + 2 * ROW] = width * width;
        read(pattern, single, 1, channel);
    }

    /** What a ray read, where a number is wanted. */
    public float number(int ray, Slot.Channel channel) {
        return channel == Slot.Channel.ALL
                ? (rows[ray] + rows[ROW + ray] + rows[2 * ROW + ray]) * (1f / 3)
                : rows[firstRow(channel) * ROW + ray];
    }

    /** What a ray read, where a colour is wanted. */
    public Triple colour(int ray, Slot.Channel channel, Triple colour) {
        return channel == Slot.Channel.ALL ? colour.load(rows, ray) : colour.fill(number(ray, channel));
    }
}
