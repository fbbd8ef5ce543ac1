package org.glintfarm.lanes;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.INTS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Lanes.NO_BITS;
import static org.glintfarm.lanes.Rays.Y;
import static org.glintfarm.lanes.Rays.Z;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/** Vector operations on rows that several stages need. Each exists once, so the JIT compiles it once. */
public final class Rows {
    private Rows() {}

    /** Scales a group's vectors (three rows from {@code at}) to unit length, and stores the lengths that they had. */
    public static void normalise(float[] rows, int at, float[] lengths, int lengthsAt) {
        FloatVector x = fromArray(FLOATS, rows, at);
        FloatVector y = fromArray(FLOATS, rows, at + Y);
        FloatVector z = fromArray(FLOATS, rows, at + Z);
        FloatVector length = x.fma(x, y.fma(y, z.mul(z))).sqrt();
        FloatVector scale = broadcast(FLOATS, 1).div(length);
        x.mul(scale).intoArray(rows, at);
        y.mul(scale).intoArray(rows, at + Y);
        z.mul(scale).intoArray(rows, at + Z);
        length.intoArray(lengths, lengthsAt);
    }

    /** Stores the dot products of two groups of vectors. */
    public static void dot(float[] one, int oneAt, float[] other, int otherAt, float[] products, int productsAt) {
        FloatVector sum = fromArray(FLOATS, one, oneAt).mul(fromArray(FLOATS, other, otherAt));
        sum = fromArray(FLOATS, one, oneAt + Y).fma(fromArray(FLOATS, other, otherAt + Y), sum);
        fromArray(FLOATS, one, oneAt + Z)
                .fma(fromArray(FLOATS, other, otherAt + Z), sum)
                .intoArray(products, productsAt);
    }

    /** Fills a whole vector in each target row with one value of each source row, for {@code triples} of rows. */
    public static void splat(float[] source, int at, int stride, int triples, float[] target, int targetAt) {
        for (int row = 0; row != 3 * triples; row += 3) {
            int from = at + row * stride;
            int to = targetAt + row * Packet.ROW;
            broadcast(FLOATS, source[from]).intoArray(target, to);
            broadcast(FLOATS, source[from + stride]).intoArray(target, to + Y);
            broadcast(FLOATS, source[from + 2 * stride]).intoArray(target, to + Z);
        }
    }

    /** Those of {@code rays} whose entry in {@code values} is {@code wanted}. Neither may be negative. */
    public static long equal(int[] values, int wanted, long rays) {
        long equal = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            int lanes = IntVector.fromArray(INTS, values, group)
                    .lanewise(XOR, wanted)
                    .sub(1)
                    .lanewise(ASHR, 31)
                    .and(LANE_BITS)
                    .reduceLanes(OR);
            equal |= (long) lanes << group;
        }
        return equal & rays;
    }

    /** Copies some {@code lanes} of three source rows, which are one and the same if {@code stride} is 0. */
    public static void merge(float[] source, int at, int stride, int lanes, float[] target, int targetAt) {
        if (lanes == Lanes.first(Lanes.COUNT)) {
            for (int row = 0; row < 3; row++) {
                fromArray(FLOATS, source, at + row * stride).intoArray(target, targetAt + row * Packet.ROW);
            }
        } else {
            blend(source, at, stride, lanes, target, targetAt);
        }
    }

    private static void blend(float[] source, int at, int stride, int lanes, float[] target, int targetAt) {
        VectorMask<Float> others = LANE_BITS.and(lanes).eq(NO_BITS).cast(FLOATS);
        for (int row = 0; row < 3; row++) {
            int to = targetAt + row * Packet.ROW;
            fromArray(FLOATS, source, at + row * stride)
                    .blend(fromArray(FLOATS, target, to), others)
                    .intoArray(target, to);
        }
    }
}
