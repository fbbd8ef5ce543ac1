package org.glintfarm.texture;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Lanes.NO_BITS;
import static org.glintfarm.lanes.Packet.ROW;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rows;

/**
 * Covers each ray's ellipse with a line of taps along its length. Its breadth chooses their level in the pyramid, so a
 * surface seen at a slant blurs only in the direction that is foreshortened. For one thread.
 */
final class Taps {
    /** Two rows: the placed u and v of the ellipse's middle. */
    static final int MIDDLE = 0;

    /** Three rows: the placed ellipse, in texels. */
    static final int ELLIPSE = 2 * ROW;

    /** Two rows: the current tap's u and v. */
    static final int PLACE = 5 * ROW;

    /** Two rows: the current tap's weight in its level, and in the next. */
    static final int WEIGHT = 7 * ROW;

    /** In texels. */
    static final int LENGTH = 9 * ROW;

    private static final int COUNT = 10 * ROW;

    /** From the first tap to the last, in texels. */
    private static final int SPAN = 11 * ROW;

    /** The next level's share. */
    private static final int BLEND = 12 * ROW;

    /** Two rows: the span in u and v. */
    private static final int REACH = 13 * ROW;

    /** Half the difference of the squared axes. */
    private static final int OBLONG = 15 * ROW;

    private static final int MOST = 8;

    /** In texels of its level, the length that one tap covers. */
    private static final float COVERED = 1.5f;

    /** Adding this to a small float leaves it, rounded to an integer, in the low bits. */
    static final float ROUNDER = 0x1.8p23f;

    static final int ONE = Float.floatToRawIntBits(1);
    private static final int LONGEST = Float.floatToRawIntBits(1e9f);
    private static final int MANTISSA_BITS = 23;

    final float[] rows = new float[16 * ROW];
    final int[] levels = new int[Packet.SIZE];

    /** A bit for each level that is some ray's own. */
    int chosen;

    /** For each chosen level, the rays whose own it is. */
    final long[] raysAt = new long[Integer.SIZE];

    /** The rays that read the next level too. */
    long blending;

    /** Moves the spots into the pattern's own coordinates. */
    void place(Pattern pattern, Spots spots, long rays) {
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            place(pattern.placement, pattern.stretch, spots.rows, Packet.firstGroup(rest));
        }
    }

    private void place(float[] placement, float[] stretch, float[] spots, int group) {
        for (int row = 0; row < 2; row++) {
            FloatVector fromV =
                    fromArray(FLOATS, spots, Spots.V + group).fma(placement[3 * row + 1], placement[3 * row + 2]);
            fromArray(FLOATS, spots, Spots.U + group)
                    .fma(broadcast(FLOATS, placement[3 * row]), fromV)
                    .intoArray(rows, MIDDLE + row * ROW + group);
        }
        for (int row = 0; row < 3; row++) {
            fromArray(FLOATS, spots, Spots.ELLIPSE + group)
                    .mul(stretch[3 * row])
                    .add(fromArray(FLOATS, spots, Spots.ELLIPSE + ROW + group).mul(stretch[3 * row + 1]))
                    .add(fromArray(FLOATS, spots, Spots.ELLIPSE + 2 * ROW + group)
                            .mul(stretch[3 * row + 2]))
                    .intoArray(rows, ELLIPSE + row * ROW + group);
        }
    }

    /** Chooses the taps of rays that have been placed. */
    void plan(Pyramid pyramid, long rays) {
        blending = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            measure(group);
            count(group);
            blending |= (long) chooseLevel(pyramid.top, group) << group;
            orient(pyramid, group);
        }
        chosen = 0;
        for (long left = rays; left != 0; ) {
            int level = levels[Packet.firstRay(left)];
            raysAt[level] = Rows.equal(levels, level, left);
            chosen |= 1 << level;
            left ^= raysAt[level];
        }
    }

    /** Finds the ellipse's length, and leaves its breadth in the span's row. Floats that are not negative order as their bits do. */
    private void measure(int group) {
        FloatVector uu = fromArray(FLOATS, rows, ELLIPSE + group);
        FloatVector uv = fromArray(FLOATS, rows, ELLIPSE + ROW + group);
        FloatVector mean =
                uu.add(fromArray(FLOATS, rows, ELLIPSE + 2 * ROW + group)).mul(0.5f);
        FloatVector excess = uu.sub(mean);
        FloatVector oblong = excess.fma(excess, uv.mul(uv)).sqrt();
        oblong.intoArray(rows, OBLONG + group);
        IntVector length = mean.add(oblong).sqrt().abs().reinterpretAsInts().min(LONGEST);
        length.reinterpretAsFloats().intoArray(rows, LENGTH + group);
        mean.sub(oblong)
                .abs()
                .sqrt()
                .reinterpretAsInts()
                .min(length)
                .reinterpretAsFloats()
                .intoArray(rows, SPAN + group);
    }

    /** Leaves the width of a tap in the blend's row. */
    private void count(int group) {
        FloatVector length = fromArray(FLOATS, rows, LENGTH + group);
        FloatVector width = fromArray(FLOATS, rows, SPAN + group)
                .reinterpretAsInts()
                .max(length.mul(1 / (COVERED * MOST)).reinterpretAsInts())
                .max(ONE)
                .reinterpretAsFloats();
        width.intoArray(rows, BLEND + group);
        FloatVector covered = width.mul(COVERED);
        FloatVector span = length.sub(covered).reinterpretAsInts().max(NO_BITS).reinterpretAsFloats();
        span.intoArray(rows, SPAN + group);
        span.div(covered).add(1.49f).add(ROUNDER).sub(ROUNDER).intoArray(rows, COUNT + group);
    }

    /** The level is the width's exponent. Two blend only in the middle half of the way between them, which saves reading. */
    private int chooseLevel(int top, int group) {
        IntVector way = fromArray(FLOATS, rows, BLEND + group)
                .reinterpretAsInts()
                .add((1 << (MANTISSA_BITS - 2)) - ONE)
                .min(top << MANTISSA_BITS);
        way.lanewise(ASHR, MANTISSA_BITS).intoArray(levels, group);
        IntVector blend = way.and((1 << MANTISSA_BITS) - 1)
                .or(ONE)
                .reinterpretAsFloats()
                .fma(2, -3)
                .reinterpretAsInts()
                .max(NO_BITS);
        blend.reinterpretAsFloats().intoArray(rows, BLEND + group);
        return blend.neg().lanewise(ASHR, 31).and(LANE_BITS).reduceLanes(OR);
    }

    /** Lays the span along the ellipse, by the half-angle formulas. */
    private void orient(Pyramid pyramid, int group) {
        FloatVector cosine = fromArray(FLOATS, rows, ELLIPSE + group)
                .sub(fromArray(FLOATS, rows, ELLIPSE + 2 * ROW + group))
                .div(fromArray(FLOATS, rows, OBLONG + group).fma(4, Float.MIN_NORMAL));
        IntVector sign = fromArray(FLOATS, rows, ELLIPSE + ROW + group)
                .reinterpretAsInts()
                .and(Integer.MIN_VALUE);
        FloatVector span = fromArray(FLOATS, rows, SPAN + group);
        cosine.add(0.5f).abs().sqrt().mul(span).mul(1f / pyramid.width).intoArray(rows, REACH + group);
        cosine.sub(0.5f)
                .abs()
                .sqrt()
                .reinterpretAsInts()
                .or(sign)
                .reinterpretAsFloats()
                .mul(span)
                .mul(1f / pyramid.height)
                .intoArray(rows, REACH + ROW + group);
    }

    /** Makes a tap the current one, and returns those of {@code rays} that have a later one. */
    long visit(int tap, long rays) {
        long later = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            move(tap, group);
            later |= (long) weigh(tap, group) << group;
        }
        return later & rays;
    }

    private void move(int tap, int group) {
        FloatVector gaps = fromArray(FLOATS, rows, COUNT + group).sub(1);
        FloatVector along =
                gaps.fma(-0.5f, tap).div(gaps.reinterpretAsInts().max(ONE).reinterpretAsFloats());
        for (int at = group; at < 2 * ROW; at += ROW) {
            along.fma(fromArray(FLOATS, rows, REACH + at), fromArray(FLOATS, rows, MIDDLE + at))
                    .intoArray(rows, PLACE + at);
        }
    }

    /** A ray that has had all its taps weighs nothing, so its neighbours have no say in its result. */
    private int weigh(int tap, int group) {
        FloatVector count = fromArray(FLOATS, rows, COUNT + group);
        FloatVector weight = count.sub(tap)
                .reinterpretAsInts()
                .max(NO_BITS)
                .min(ONE)
                .reinterpretAsFloats()
                .div(count);
        FloatVector next = weight.mul(fromArray(FLOATS, rows, BLEND + group));
        weight.sub(next).intoArray(rows, WEIGHT + group);
        next.intoArray(rows, WEIGHT + ROW + group);
        return broadcast(FLOATS, tap + 1)
                .sub(count)
                .reinterpretAsInts()
                .lanewise(ASHR, 31)
                .and(LANE_BITS)
                .reduceLanes(OR);
    }
}
