package org.glintfarm.texture;

import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.INTS;
import static org.glintfarm.lanes.Lanes.NO_BITS;
import static org.glintfarm.lanes.Packet.ROW;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.Texture;

/** The four texels around each ray's tap in one level of a pyramid, and their weights. For one thread. */
final class Quads {
    private static final int ROUNDER_BITS = Float.floatToRawIntBits(Taps.ROUNDER);

    /** From this many rays on, it is quicker to fetch texels for the whole packet than to pick the rays out. */
    private static final int CROWD = 32;

    int level;

    /** Whether all rays of the packet have places in the level, and not only those that were asked for. */
    boolean whole;

    /** Four rows: where each texel is in its level. */
    final int[] places = new int[4 * ROW];

    /** Four rows. */
    final float[] weights = new float[4 * ROW];

    /** Four rows for the pyramid's own use. */
    final int[] texels = new int[4 * ROW];

    private final Taps taps;

    // Each has a row for u and one for v.
    private final int[] firsts = new int[2 * ROW];
    private final int[] seconds = new int[2 * ROW];

    /** The second texel's share. */
    private final float[] shares = new float[2 * ROW];

    Quads(Taps taps) {
        this.taps = taps;
    }

    /** Brings the current tap of each ray into the picture. */
    void wrap(Texture texture, long rays) {
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            wrap(texture.wrapU(), Taps.PLACE + Packet.firstGroup(rest));
            wrap(texture.wrapV(), Taps.PLACE + ROW + Packet.firstGroup(rest));
        }
    }

    private void wrap(Texture.Wrap wrap, int at) {
        float[] rows = taps.rows;
        FloatVector place = fromArray(FLOATS, rows, at);
        if (wrap == Texture.Wrap.REPEAT) {
            place.sub(place.sub(0.5f).add(Taps.ROUNDER).sub(Taps.ROUNDER)).abs().intoArray(rows, at);
        } else if (wrap == Texture.Wrap.MIRROR) {
            place.sub(place.add(2 * Taps.ROUNDER).sub(2 * Taps.ROUNDER)).abs().intoArray(rows, at);
        }
        fromArray(FLOATS, rows, at)
                .reinterpretAsInts()
                .max(NO_BITS)
                .min(Taps.ONE)
                .reinterpretAsFloats()
                .intoArray(rows, at);
    }

    void surround(Texture texture, Pyramid pyramid, long rays, int level) {
        this.level = level;
        whole = Long.bitCount(rays) >= CROWD;
        for (long rest = whole ? Packet.ALL : rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            straddle(pyramid.widthOf(level), texture.wrapU() == Texture.Wrap.REPEAT ? -1 : 0, group);
            straddle(pyramid.heightOf(level), texture.wrapV() == Texture.Wrap.REPEAT ? -1 : 0, ROW + group);
            if (texture.blocky()) {
                sharpen(group);
            }
        }
        for (long rest = whole ? Packet.ALL : rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            address(pyramid.widthOf(level), Packet.firstGroup(rest));
            weigh(Packet.firstGroup(rest));
        }
    }

    /** Past an edge lies the other edge if {@code repeats} has all bits set, and otherwise the same texel again. */
    private void straddle(int size, int repeats, int at) {
        FloatVector place = fromArray(FLOATS, taps.rows, Taps.PLACE + at).mul((float) size);
        FloatVector border = place.add(Taps.ROUNDER);
        place.sub(border.sub(Taps.ROUNDER)).add(0.5f).intoArray(shares, at);

        IntVector last = IntVector.broadcast(INTS, size - 1);
        IntVector second = border.reinterpretAsInts().sub(ROUNDER_BITS);
        IntVector first = second.sub(1);
        first.max(first.lanewise(ASHR, 31).and(repeats).and(last)).intoArray(firsts, at);
        second.min(last)
                .and(last.sub(second).lanewise(ASHR, 31).and(repeats).not())
                .intoArray(seconds, at);
    }

    /** Narrows the blend between two texels to the ray's own size, so that squares keep smooth edges. */
    private void sharpen(int group) {
        FloatVector size = fromArray(FLOATS, taps.rows, Taps.LENGTH + group)
                .add(1e-6f)
                .reinterpretAsInts()
                .min(Taps.ONE)
                .reinterpretAsFloats();
        for (int at = group; at < 2 * ROW; at += ROW) {
            fromArray(FLOATS, shares, at)
                    .sub(0.5f)
                    .div(size)
                    .add(0.5f)
                    .reinterpretAsInts()
                    .max(NO_BITS)
                    .min(Taps.ONE)
                    .reinterpretAsFloats()
                    .intoArray(shares, at);
        }
    }

    private void address(int width, int group) {
        IntVector left = IntVector.fromArray(INTS, firsts, group);
        IntVector right = IntVector.fromArray(INTS, seconds, group);
        IntVector above = IntVector.fromArray(INTS, firsts, ROW + group).mul(width);
        IntVector below = IntVector.fromArray(INTS, seconds, ROW + group).mul(width);
        above.add(left).intoArray(places, group);
        above.add(right).intoArray(places, ROW + group);
        below.add(left).intoArray(places, 2 * ROW + group);
        below.add(right).intoArray(places, 3 * ROW + group);
    }

    /** A ray that has no part in the level weighs nothing. */
    private void weigh(int group) {
        IntVector own = IntVector.fromArray(INTS, taps.levels, group);
        IntVector inOwn = own.lanewise(XOR, level).sub(1).lanewise(ASHR, 31);
        IntVector inNext = own.add(1).lanewise(XOR, level).sub(1).lanewise(ASHR, 31);
        FloatVector all = fromArray(FLOATS, taps.rows, Taps.WEIGHT + group)
                .reinterpretAsInts()
                .and(inOwn)
                .or(fromArray(FLOATS, taps.rows, Taps.WEIGHT + ROW + group)
                        .reinterpretAsInts()
                        .and(inNext))
                .reinterpretAsFloats();
        FloatVector across = fromArray(FLOATS, shares, group);
        FloatVector lower = all.mul(fromArray(FLOATS, shares, ROW + group));
        FloatVector upper = all.sub(lower);
        upper.sub(upper.mul(across)).intoArray(weights, group);
        upper.mul(across).intoArray(weights, ROW + group);
        lower.sub(lower.mul(across)).intoArray(weights, 2 * ROW + group);
        lower.mul(across).intoArray(weights, 3 * ROW + group);
    }
}
