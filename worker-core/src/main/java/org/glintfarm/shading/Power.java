package org.glintfarm.shading;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.NO_BITS;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * Raises a vector of numbers to a vector of powers, to about five digits. The Vector API's own {@code pow} allocates,
 * and its last bits differ between machines.
 */
final class Power {
    private static final int MANTISSA_BITS = 23;

    /** Adding this to a small float leaves it, rounded to an integer, in the low bits. */
    private static final float ROUNDER = 0x1.8p23f;

    private static final int ROUNDER_BITS = Float.floatToRawIntBits(ROUNDER);
    private static final int ROOT_OF_HALF_BITS = Float.floatToRawIntBits((float) Math.sqrt(0.5));
    private static final float LN_2 = 0.6931472f;

    /** Smaller results count for nothing, and would bring slow denormal numbers. */
    private static final float LEAST_EXPONENT = -60;

    private Power() {}

    /** Replaces the vector at {@code at}, with negative lanes counting as zero, by its power. */
    static void raise(float[] values, int at, float[] powers, int powersAt) {
        // Write the base as m * 2^e with m near 1, where the series of log(m) in (m - 1) / (m + 1) is short.
        IntVector bits = fromArray(FLOATS, values, at).reinterpretAsInts().max(NO_BITS);
        IntVector exponent = bits.sub(ROOT_OF_HALF_BITS).lanewise(ASHR, MANTISSA_BITS);
        FloatVector mantissa = bits.sub(exponent.lanewise(LSHL, MANTISSA_BITS)).reinterpretAsFloats();
        FloatVector one = broadcast(FLOATS, 1);
        FloatVector rounder = broadcast(FLOATS, ROUNDER);
        FloatVector ratio = mantissa.sub(one).div(mantissa.add(one));
        FloatVector square = ratio.mul(ratio);
        FloatVector logarithm = square.fma(2 / (5 * LN_2), 2 / (3 * LN_2))
                .fma(square, broadcast(FLOATS, 2 / LN_2))
                .fma(ratio, exponent.add(ROUNDER_BITS).reinterpretAsFloats().sub(rounder))
                .mul(fromArray(FLOATS, powers, powersAt));
        logarithm = logarithm.blend(LEAST_EXPONENT, logarithm.lt(LEAST_EXPONENT));

        // The whole part of the logarithm goes straight into the exponent's bits, and Taylor's series does the rest.
        FloatVector rounded = logarithm.add(rounder);
        FloatVector rest = logarithm.sub(rounded.sub(rounder)).mul(LN_2);
        rest.fma(1f / 24, 1f / 6)
                .fma(rest, broadcast(FLOATS, 0.5f))
                .fma(rest, one)
                .fma(rest, one)
                .reinterpretAsInts()
                .add(rounded.reinterpretAsInts().lanewise(LSHL, MANTISSA_BITS))
                .reinterpretAsFloats()
                .intoArray(values, at);
    }
}
