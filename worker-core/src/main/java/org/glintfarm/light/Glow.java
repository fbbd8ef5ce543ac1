package org.glintfarm.light;

import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Vec3;

/**
 * Where one or more sources are and which way they shine, from which to guess what they give a receiver. The bounds
 * follow Conty Estevez and Kulla, "Importance Sampling of Many Lights with Adaptive Tree Splitting" (2018).
 */
final class Glow {
    /** Angles are in turns, and this one holds every direction. */
    static final float ALL_ROUND = 0.5f;

    private static final float QUARTER = 0.25f;
    private static final Triple NOWHERE = new Triple();
    private static final Triple UP = Triple.of(Vec3.Y);

    final Triple centre;
    final float radius;

    /** Radiance times area, which is four times the mean intensity. It falls with the square of distance. */
    final float power;

    /** The irradiance that is the same at any distance. */
    final float steady;

    /** The mean of the surfaces' normals, by power: a unit vector if they are flat, and zero if they are closed. */
    final Triple facing;

    /** The square of its length. */
    final float flatness;

    /** No light leaves at more than {@link #reach} from this. */
    private final Triple axis;

    private final float reach;
    private final float darkCosine;

    private Glow(Triple centre, float radius, float power, float steady, Triple facing, Triple axis, float reach) {
        this.centre = centre;
        this.radius = radius;
        this.power = power;
        this.steady = steady;
        this.facing = facing;
        this.flatness = Math.min(1, facing.dot(facing));
        this.axis = axis;
        this.reach = reach;
        this.darkCosine = reach < ALL_ROUND ? Series.cosine(reach) : -2;
    }

    static Glow flat(Triple centre, float radius, float power, Triple normal) {
        return new Glow(centre, radius, power, 0, normal, normal, QUARTER);
    }

    static Glow allRound(Triple centre, float radius, float power) {
        return new Glow(centre, radius, power, 0, NOWHERE, UP, ALL_ROUND);
    }

    /** Of a lamp without size, which shines evenly within {@code reach} of an axis. */
    static Glow beam(Triple centre, float intensity, float steady, Triple axis, float reach) {
        return new Glow(centre, 0, 4 * intensity, steady, NOWHERE, axis, reach);
    }

    Glow times(float factor) {
        return new Glow(centre, radius, power * factor, steady * factor, facing, axis, reach);
    }

    Glow union(Glow other) {
        Triple between = new Triple().set(other.centre).subtract(centre);
        float gap = between.length();
        float low = Math.min(-radius, gap - other.radius);
        float high = Math.max(radius, gap + other.radius);
        Triple middle = between.scale(gap > 0 ? (low + high) / (2 * gap) : 0).add(centre, 1);
        Triple bothAxes = new Triple().set(axis).add(other.axis, 1);
        bothAxes = bothAxes.length() > 1e-3f ? bothAxes.normalise() : axis;
        float share = power > 0 ? power / (power + other.power) : 0;
        return new Glow(
                middle,
                (high - low) / 2,
                power + other.power,
                steady + other.steady,
                new Triple().add(facing, share).add(other.facing, 1 - share),
                bothAxes,
                Math.max(reachAround(bothAxes), other.reachAround(bothAxes)));
    }

    private float reachAround(Triple newAxis) {
        return reach + Series.angle((float) Math.sqrt(axis.sineSquared(newAxis)), axis.dot(newAxis));
    }

    /** Whether the receiver is more than so many radii from the centre. */
    boolean isBeyond(float radii, Receiver receiver) {
        float x = centre.x - receiver.position.x;
        float y = centre.y - receiver.position.y;
        float z = centre.z - receiver.position.z;
        return x * x + y * y + z * z > radii * radii * radius * radius;
    }

    /** A guess at the irradiance, which is 0 only where there is none. */
    float importance(Receiver receiver) {
        float x = centre.x - receiver.position.x;
        float y = centre.y - receiver.position.y;
        float z = centre.z - receiver.position.z;
        float distanceSquared = x * x + y * y + z * z;
        float nearness = 1 / (distanceSquared > radius * radius ? (float) Math.sqrt(distanceSquared) : radius);
        float sine = radius * nearness;
        Triple normal = receiver.normal;
        float arriving = receiver.isTwoSided() ? 1 : (x * normal.x + y * normal.y + z * normal.z) * nearness;
        // Across the bounds, a cosine changes by no more than the chord of their angle.
        float ahead = sine + sine * sine - (x * axis.x + y * axis.y + z * axis.z) * nearness;
        if (!(arriving + sine > 0 && ahead > darkCosine)) {
            return 0;
        }
        float leaving = -(x * facing.x + y * facing.y + z * facing.z) * nearness;
        float doubt = sine * sine / 8;
        return positivePart(arriving, doubt)
                * (positivePart(leaving, doubt + (1 - flatness) / 4) * power * nearness * nearness + steady);
    }

    /** Roughly the mean of max(0, cosine), over cosines that scatter. Exact for a flat surface and for a sphere. */
    private static float positivePart(float mean, float scatter) {
        return (mean + (float) Math.sqrt(mean * mean + scatter + 1e-6f)) / 2;
    }
}
