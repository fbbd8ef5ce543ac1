package org.glintfarm.texture;

import static org.glintfarm.lanes.Packet.ROW;

import java.util.Arrays;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Texture;

/** Reads patterns in linear light, a packet at a time. No ray affects another's result. For one thread. */
public final class Lookup {
    /** The distance between the results of a coating's coats. */
    public static final int COAT = Pyramid.CHANNELS * ROW;

    /** The result for each coat: red, green, blue and alpha. The columns of rays that were not asked for hold anything. */
    public final float[] rows = new float[Coating.MOST_COATS * COAT];

    private final Taps taps = new Taps();
    private final Quads quads = new Quads(taps);
    private final ReadAhead readAhead = new ReadAhead();
    private final Spots single = new Spots();

    // What is being read: for each coat, its pyramid and the channels from the first to before the end.
    private final Pyramid[] pyramids = new Pyramid[Coating.MOST_COATS];
    private final int[] firsts = new int[Coating.MOST_COATS];
    private final int[] ends = new int[Coating.MOST_COATS];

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

    /** Fills the rows of a channel with the pattern's mean over each ray's spot. */
    public void read(Pattern pattern, Spots spots, long rays, Slot.Channel channel) {
        choose(0, pattern, firstRow(channel), endRow(channel));
        read(pattern, 1, spots, rays);
    }

    /** The same for each coat, in the rows that it needs. */
    public void read(Coating coating, Spots spots, long rays) {
        Coat[] coats = coating.coats;
        for (int coat = 0; coat < coats.length; coat++) {
            choose(coat, coats[coat].pattern, coats[coat].firstRow, coats[coat].endRow);
        }
        read(coats[0].pattern, coats.length, spots, rays);
    }

    private void read(Pattern leader, int coats, Spots spots, long rays) {
        Texture texture = leader.texture;
        taps.place(leader, spots, rays);
        if (leader.pyramid == null) {
            Squares.read(texture, (Texture.Checker) texture.source(), taps, rays, rows);
            return;
        }
        taps.plan(leader.pyramid, rays);
        readAhead.run(taps, rays, pyramids, coats);
        long left = rays;
        for (int tap = 0; left != 0; tap++) {
            long later = taps.visit(tap, left);
            quads.wrap(texture, left);
            addTap(texture, coats, left);
            left = later;
        }
    }

    private void choose(int coat, Pattern pattern, int first, int end) {
        if (pattern.pyramid != null) {
            pyramids[coat] = pattern.pyramid;
            firsts[coat] = first;
            ends[coat] = end;
            Arrays.fill(rows, coat * COAT + first * ROW, coat * COAT + end * ROW, 0);
        }
    }

    /** Goes up the levels, each with the rays whose own it is and those that blend it with the one before. */
    private void addTap(Texture texture, int coats, long rays) {
        long blending = 0;
        for (int levels = taps.chosen | taps.chosen << 1; levels != 0; levels &= levels - 1) {
            int level = Integer.numberOfTrailingZeros(levels);
            long own = (taps.chosen >>> level & 1) == 0 ? 0 : taps.raysAt[level] & rays;
            if ((own | blending) != 0) {
                addLevel(texture, coats, own | blending, level);
            }
            blending = own & taps.blending;
        }
    }

    private void addLevel(Texture texture, int coats, long rays, int level) {
        quads.surround(texture, pyramids[0], rays, level);
        for (int coat = 0; coat < coats; coat++) {
            pyramids[coat].add(quads, rays, firsts[coat], ends[coat], rows, coat * COAT);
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
