package org.glintfarm.sampling;

/** Turns two numbers in [0, 1) into a direction. Densities are per steradian. */
public final class Warp {
    /** The density of a direction that was the only one possible, such as a mirror's or a point light's. */
    public static final float EXACT = Float.POSITIVE_INFINITY;

    private static final float BELOW_ONE = Math.nextDown(1f);

    /** A sphere this far out keeps clear of the surface, whatever the rounding. */
    private static final float JUST_OUTSIDE = 1 + 0x1p-16f;

    private Warp() {}

    /**
     * In the hemisphere around a unit normal, with density cosine / π. Returns the cosine.
     *
     * <p>The direction is halfway between the normal and a point of the unit sphere. That needs no basis, so the same
     * numbers lead much the same way from all of a bumpy surface, and a pixel's samples stay evenly spread.
     */
    public static float cosineWeighted(Triple normal, float u, float v, Triple direction) {
        float halfSine = Series.sine(0.5f * v - 0.25f);
        float halfCosine = Series.cosine(0.5f * v - 0.25f);
        float level = 2 * (float) Math.sqrt(u * (1 - u));
        direction
                .set(
                        level * (halfCosine * halfCosine - halfSine * halfSine),
                        1 - 2 * u,
                        level * 2 * halfSine * halfCosine)
                .add(normal, JUST_OUTSIDE);
        return direction.scale(1 / direction.length()).dot(normal);
    }

    /** Evenly in a cap of the unit sphere that is {@code height} high, with density 1 / (2π height). */
    public static void inCap(Triple axis, float height, float u, float v, Triple direction) {
        float drop = u * height;
        around(axis, 1 - drop, (float) Math.sqrt(Math.abs(drop * (2 - drop))), v, direction);
    }

    public static float capDensity(float height) {
        return 1 / (2 * Series.PI * height);
    }

    /** At a given angle from a unit axis, and a share of a turn around it. The basis is that of {@link Rays}. */
    public static void around(Triple axis, float cosine, float sine, float turn, Triple direction) {
        float halfSine = Series.sine(0.5f * turn - 0.25f);
        float halfCosine = Series.cosine(0.5f * turn - 0.25f);
        float aside = sine * (halfCosine * halfCosine - halfSine * halfSine);
        float above = sine * 2 * halfSine * halfCosine;
        float sign = Math.copySign(1f, axis.z);
        float lean = aside * axis.x + above * axis.y;
        float along = cosine - lean / (sign + axis.z);
        direction.set(
                Math.fma(axis.x, along, sign * aside), Math.fma(axis.y, along, sign * above), cosine * axis.z - lean);
    }

    /** Beside (i + ½) / n, this spreads any n points evenly over the unit square. */
    public static float goldenStep(int point) {
        return ((point * 0x9e3779b9) >>> 8) * 0x1p-24f;
    }

    /** Stretches a number that fell between {@code start} and {@code start + width} over [0, 1), to be used again. */
    public static float reuse(float u, float start, float width) {
        float stretched = (u - start) / width;
        return stretched < BELOW_ONE ? stretched : BELOW_ONE;
    }
}
