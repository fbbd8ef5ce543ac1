package org.glintfarm.light;

import org.glintfarm.lanes.Rays;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** A light of the scene in single precision, in the form that both integrators read. */
public final class Lamp {
    /** Keeps a spot with a hard edge from dividing by zero. */
    private static final double NARROWEST_EDGE = 1e-6;

    /** A shadow ray starts a little off its surface, and must not overshoot into the object that a lamp stands for. */
    private static final float STAND_IN_REACH = 0.99f;

    /** The position or, for a light infinitely far away, the direction towards it. */
    public final Triple place;

    public final Triple strength;

    /** 1 if {@link #place} is a position, 0 if it is a direction. */
    public final float nearness;

    /** 1 with inverse-square falloff, 0 without. */
    public final float falloff;

    /** A shadow ray ends this far short of the lamp, which may lie inside an object that it stands for. */
    public final float radius;

    /** Before that, its length is this many times that of the vector to the {@link #place}. */
    public final float reach;

    final Triple axis;
    final float outerTurns;
    private final float outerCosine;
    private final float edgeScale;

    private Lamp(Light.Spot spot, float nearness, double radius) {
        double outer = StrictMath.cos(Math.toRadians(spot.outerAngle()));
        this.place = Triple.of(spot.position());
        this.strength = Triple.of(spot.strength());
        this.nearness = nearness;
        this.falloff = spot.falloff() == Light.Falloff.INVERSE_SQUARE ? 1 : 0;
        this.radius = (float) radius;
        this.reach = nearness == 0 ? Rays.ENDLESS : radius > 0 ? STAND_IN_REACH : 1;
        this.axis = Triple.of(spot.direction().unit());
        this.outerTurns = (float) (spot.outerAngle() / 360);
        this.outerCosine = (float) outer;
        this.edgeScale =
                (float) (1 / Math.max(StrictMath.cos(Math.toRadians(spot.innerAngle())) - outer, NARROWEST_EDGE));
    }

    public static Lamp of(Light light, Transform fromScene) {
        return of(light, fromScene, 0);
    }

    static Lamp of(Light light, Transform fromScene, double radius) {
        if (light instanceof Light.Spot spot) {
            Vec3 position = fromScene.point(spot.position());
            return new Lamp(
                    new Light.Spot(
                            position,
                            spot.direction(),
                            spot.innerAngle(),
                            spot.outerAngle(),
                            spot.strength(),
                            spot.falloff()),
                    1,
                    radius);
        }
        if (light instanceof Light.Point point) {
            return new Lamp(allRound(fromScene.point(point.position()), light, point.falloff()), 1, radius);
        }
        Vec3 towards = ((Light.Directional) light).direction().unit().times(-1);
        return new Lamp(allRound(towards, light, Light.Falloff.NONE), 0, radius);
    }

    private static Light.Spot allRound(Vec3 place, Light light, Light.Falloff falloff) {
        return new Light.Spot(place, Vec3.Y, 180, 180, light.strength(), falloff);
    }

    public boolean isSpot() {
        return outerTurns < Glow.ALL_ROUND;
    }

    /** The share of the strength that is seen by looking at the lamp along a unit vector. The edge is glTF's. */
    public float beam(Triple towards) {
        float inside = isSpot() ? Math.min(1, Math.max(0, (-towards.dot(axis) - outerCosine) * edgeScale)) : 1;
        return inside * inside;
    }
}
