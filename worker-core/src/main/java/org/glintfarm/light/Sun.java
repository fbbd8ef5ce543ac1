package org.glintfarm.light;

import org.glintfarm.lanes.Rays;
import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;
import org.glintfarm.scene.Light;

/** A directional light: an evenly bright disc in the sky, or a single direction. */
final class Sun implements Distant {
    /** Narrower discs are lost in a float's rounding. */
    private static final double NARROWEST_DEGREES = 0.02;

    private final Triple towards;
    private final Triple light;
    private final float irradiance;
    private final float sine;

    /** Of its cap on the unit sphere. */
    private final float height;

    Sun(Light.Directional sun) {
        double radius = sun.angle() < NARROWEST_DEGREES ? 0 : Math.toRadians(sun.angle()) / 2;
        this.towards = Triple.of(sun.direction().unit().times(-1));
        this.sine = (float) StrictMath.sin(radius);
        this.height = (float) (1 - StrictMath.cos(radius));
        this.irradiance = Series.PI * (float) sun.strength().mean();
        this.light = Triple.of(sun.strength()).scale(radius == 0 ? Series.PI : 1 / (sine * sine));
    }

    @Override
    public float importance(Receiver receiver) {
        return irradiance * (receiver.isTwoSided() ? 1 : Math.max(0, receiver.normal.dot(towards) + sine));
    }

    @Override
    public boolean sample(Receiver receiver, float u, float v, Incident incident) {
        Warp.inCap(towards, height, u, v, incident.direction);
        incident.light.set(light);
        incident.distance = Rays.ENDLESS;
        incident.density = Warp.capDensity(height);
        return true;
    }

    @Override
    public float density(Receiver receiver, Incident met) {
        return Warp.capDensity(height);
    }

    @Override
    public boolean shine(Triple direction, Triple radiance) {
        radiance.set(light);
        return direction.dot(towards) > 0 && direction.sineSquared(towards) < sine * sine;
    }
}
