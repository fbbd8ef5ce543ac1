package org.glintfarm.sampling;

/**
 * Functions as polynomials, to about six digits. Those of {@link Math} differ between machines in their last bits, and
 * those of {@link StrictMath} are slow. Angles are in turns.
 */
public final class Series {
    public static final float PI = (float) Math.PI;

    private static final float LOG2_E = 1.442695f;
    private static final float LN_2 = 0.6931472f;

    private Series() {}

    /** The sine of an angle within a quarter turn of zero. */
    public static float sine(float turns) {
        float angle = 2 * PI * turns;
        float square = angle * angle;
        float sum = Math.fma(square, -1f / 39916800, 1f / 362880);
        sum = Math.fma(square, sum, -1f / 5040);
        sum = Math.fma(square, sum, 1f / 120);
        sum = Math.fma(square, sum, -1f / 6);
        return Math.fma(square * angle, sum, angle);
    }

    /** The cosine of an angle within half a turn of zero. */
    public static float cosine(float turns) {
        return sine(0.25f - Math.abs(turns));
    }

    /** The angle of a point from the x axis, between minus and plus half a turn. */
    public static float angle(float y, float x) {
        float across = Math.abs(y);
        float along = Math.abs(x);
        // Measured from the diagonal and halved, the tangent is small enough for a short series.
        float tangent = (across - along) / (across + along + Float.MIN_NORMAL);
        tangent /= 1 + (float) Math.sqrt(1 + tangent * tangent);
        float square = tangent * tangent;
        float sum = Math.fma(square, 1f / 13, -1f / 11);
        sum = Math.fma(square, sum, 1f / 9);
        sum = Math.fma(square, sum, -1f / 7);
        sum = Math.fma(square, sum, 1f / 5);
        sum = Math.fma(square, sum, -1f / 3);
        float fromUpright = 0.125f - Math.fma(square * tangent, sum, tangent) / PI;
        return Math.copySign(0.25f - Math.copySign(fromUpright, x), y);
    }

    /** exp(-depth), for a depth that is not negative. */
    public static float decay(float depth) {
        if (depth > 60) {
            return 0;
        }
        int halvings = (int) (depth * LOG2_E + 0.5f);
        float rest = halvings * LN_2 - depth;
        float sum = Math.fma(rest, 1f / 120, 1f / 24);
        sum = Math.fma(rest, sum, 1f / 6);
        sum = Math.fma(rest, sum, 0.5f);
        sum = Math.fma(rest, sum, 1);
        return Math.fma(rest, sum, 1) * Float.intBitsToFloat((127 - halvings) << 23);
    }
}
