package org.glintfarm.light;

import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Vec3;

/**
 * Bounds on where one or more sources are and which way they shine, from which to guess what they give a receiver.
 * After Conty Estevez and Kulla, "Importance Sampling of Many Lights with Adaptive Tree Splitting" (2018).
 */
final class Glow {
    static final float QUARTER = 0.25f;

    /** Angles are in turns, and this one holds every direction. */
    static final float ALL_ROUND = 0.5f;

    final Triple centre;
    final float radius;

    /** The intensity that falls with the square of distance. */
    final float fading;

    /** The irradiance that is the same at any distance. */
    final float steady;

    /** Each source faces within {@link #spread} of this, and is dark beyond {@link #reach} of the way that it faces. */
    final Triple axis;

    final float spread;
    private final float reach;
    private final float spreadCosine;
    private final float spreadSine;
    private final float reachCosine;

    Glow(Triple centre, float radius, float fading, float steady, Triple axis, float spread, float reach) {
        this.centre = centre;
        this.radius = radius;
        this.fading = fading;
        this.steady = steady;
        this.axis = axis;
        this.spread = spread;
        this.reach = reach;
        this.spreadCosine = Series.cosine(spread);
        this.spreadSine = sineOf(spreadCosine);
        this.reachCosine = Math.max(0, Series.cosine(reach));
    }

    static Glow allRound(Triple centre, float radius, float fading) {
        return new Glow(centre, radius, fading, 0, Triple.of(Vec3.Y), ALL_ROUND, QUARTER);
    }

    Glow union(Glow other) {
        Triple between = new Triple().set(other.centre).subtract(centre);
        float gap = between.length();
        float low = Math.min(-radius, gap - other.radius);
        float high = Math.max(radius, gap + other.radius);
        Triple middle = between.scale(gap > 0 ? (low + high) / (2 * gap) : 0).add(centre, 1);
        Triple facing = new Triple().set(axis).add(other.axis, 1);
        facing = facing.length() > 1e-3f ? facing.normalise() : axis;
        float widest = Math.min(ALL_ROUND, Math.max(spreadAround(facing), other.spreadAround(facing)));
        return new Glow(
                middle,
                (high - low) / 2,
                fading + other.fading,
                steady + other.steady,
                facing,
                widest,
                Math.max(reach, other.reach));
    }

    private float spreadAround(Triple facing) {
        return spread + Series.angle((float) Math.sqrt(axis.sineSquared(facing)), axis.dot(facing));
    }

    /** A guess at the irradiance, which is 0 only where there is none. */
    float importance(Receiver receiver) {
        float x = centre.x - receiver.position.x;
        float y = centre.y - receiver.position.y;
        float z = centre.z - receiver.position.z;
        float distanceSquared = x * x + y * y + z * z;
        if (distanceSquared <= radius * radius) {
            return radius > 0 ? fading / (radius * radius) + steady : 0;
        }
        float nearness = 1 / (float) Math.sqrt(distanceSquared);
        float sine = radius * nearness;
        float cosine = sineOf(sine);
        Triple normal = receiver.normal;
        float arriving = receiver.isTwoSided()
                ? 1
                : narrow((x * normal.x + y * normal.y + z * normal.z) * nearness, cosine, sine);
        float leaving = narrow(
                narrow(-(x * axis.x + y * axis.y + z * axis.z) * nearness, spreadCosine, spreadSine), cosine, sine);
        return arriving > 0 && leaving > reachCosine ? arriving * leaving * (fading * nearness * nearness + steady) : 0;
    }

    /** The cosine of an angle once another is taken from it, but not past zero. */
    private static float narrow(float cosine, float byCosine, float bySine) {
        return cosine > byCosine ? 1 : cosine * byCosine + sineOf(cosine) * bySine;
    }

    private static float sineOf(float cosine) {
        return (float) Math.sqrt(Math.abs(1 - cosine * cosine));
    }
}
