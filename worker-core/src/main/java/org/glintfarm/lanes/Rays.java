package org.glintfarm.lanes;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Packet.ROW;

import jdk.incubator.vector.FloatVector;

/** A packet's rays, as rows. Whoever aims them fills origin, direction and limit; {@link #prepare} derives the rest. */
public final class Rays {
    /** From the row of a vector's x to that of its y. */
    public static final int Y = ROW;

    /** From the row of a vector's x to that of its z. */
    public static final int Z = 2 * ROW;

    public static final int ORIGIN = 0;

    /** Of unit length. */
    public static final int DIRECTION = 3 * ROW;

    /** Nothing farther than this counts. */
    public static final int LIMIT = 6 * ROW;

    /** With {@link #ABOVE}, two unit vectors at right angles to the direction and to each other. */
    public static final int ASIDE = 7 * ROW;

    public static final int ABOVE = 10 * ROW;

    /** 1 / direction. */
    public static final int INVERSE = 13 * ROW;

    /** A box's low face is met at distance low * inverse + this. */
    public static final int LOW_SHIFT = 16 * ROW;

    /** A box's high face is met at distance high * inverse + this. */
    public static final int HIGH_SHIFT = 19 * ROW;

    /** The limit of a ray that has none. */
    public static final float ENDLESS = 1e30f;

    /**
     * Boxes grow by this share of their own coordinates and of the ray's origin. That is more than any test of a
     * primitive can be off, so no box hides a hit, and the shape of the hierarchy has no say in the picture.
     */
    public static final float PADDING = 0x1p-20f;

    /** Stands in for a direction's zero component, whose inverse would turn into NaN. */
    public static final float ALMOST_ZERO = 1e-18f;

    public final float[] rows = new float[22 * ROW];

    public void prepare(long rays) {
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            prepareForBoxes(Packet.firstGroup(rest));
            prepareForTriangles(Packet.firstGroup(rest));
        }
    }

    private void prepareForBoxes(int group) {
        FloatVector padding = fromArray(FLOATS, rows, ORIGIN + group)
                .abs()
                .add(fromArray(FLOATS, rows, ORIGIN + Y + group).abs())
                .add(fromArray(FLOATS, rows, ORIGIN + Z + group).abs())
                .mul(PADDING);
        for (int at = group; at <= group + Z; at += ROW) {
            FloatVector direction = fromArray(FLOATS, rows, DIRECTION + at);
            FloatVector inverse = broadcast(FLOATS, 1)
                    .div(direction.blend(ALMOST_ZERO, direction.abs().lt(ALMOST_ZERO)));
            FloatVector back = fromArray(FLOATS, rows, ORIGIN + at).neg();
            inverse.intoArray(rows, INVERSE + at);
            back.sub(padding).mul(inverse).intoArray(rows, LOW_SHIFT + at);
            back.add(padding).mul(inverse).intoArray(rows, HIGH_SHIFT + at);
        }
    }

    /** After Duff and others, "Building an Orthonormal Basis, Revisited" (2017). */
    private void prepareForTriangles(int group) {
        FloatVector x = fromArray(FLOATS, rows, DIRECTION + group);
        FloatVector y = fromArray(FLOATS, rows, DIRECTION + Y + group);
        FloatVector z = fromArray(FLOATS, rows, DIRECTION + Z + group);
        FloatVector minusOne = broadcast(FLOATS, -1);
        FloatVector sign = broadcast(FLOATS, 1).blend(minusOne, z.lt(0));
        FloatVector scale = minusOne.div(sign.add(z));
        FloatVector mixed = x.mul(y).mul(scale);
        x.mul(x).fma(scale, sign).intoArray(rows, ASIDE + group);
        mixed.intoArray(rows, ASIDE + Y + group);
        x.mul(minusOne).intoArray(rows, ASIDE + Z + group);
        mixed.intoArray(rows, ABOVE + group);
        y.mul(y).fma(scale, sign).intoArray(rows, ABOVE + Y + group);
        y.mul(minusOne).intoArray(rows, ABOVE + Z + group);
    }
}
