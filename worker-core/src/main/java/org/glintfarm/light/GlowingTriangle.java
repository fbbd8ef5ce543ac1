package org.glintfarm.light;

import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;
import org.glintfarm.scene.Vec3;

/** A triangle that shines from its front, sampled evenly by area. */
final class GlowingTriangle implements Emitter {
    private final Triple corner;
    private final Triple toSecond;
    private final Triple toThird;
    private final Triple normal;
    private final Triple radiance;
    private final float area;

    GlowingTriangle(Vec3 first, Vec3 second, Vec3 third, Triple radiance) {
        Vec3 across = second.minus(first).cross(third.minus(first));
        this.corner = Triple.of(first);
        this.toSecond = Triple.of(second.minus(first));
        this.toThird = Triple.of(third.minus(first));
        this.normal = Triple.of(across.unit());
        this.radiance = radiance;
        this.area = (float) (across.length() / 2);
    }

    @Override
    public Triple colour() {
        return radiance;
    }

    /** Centred on the longest edge, so that the halves of a rectangle have the same bounds. */
    @Override
    public Glow glow() {
        Triple between = new Triple().set(toThird).subtract(toSecond);
        float longest = Math.max(between.length(), Math.max(toSecond.length(), toThird.length()));
        Triple centre = new Triple()
                .add(toSecond, toThird.length() == longest ? 0 : 0.5f)
                .add(toThird, toSecond.length() == longest && toThird.length() < longest ? 0 : 0.5f);
        float radius = centre.length();
        radius = Math.max(radius, between.set(centre).subtract(toSecond).length());
        radius = Math.max(radius, between.set(centre).subtract(toThird).length());
        return Glow.flat(centre.add(corner, 1), radius, area * radiance.mean(), normal);
    }

    /** After Heitz, "A Low-Distortion Map Between Triangle and Square" (2019). */
    @Override
    public boolean sample(Receiver receiver, float u, float v, Incident incident) {
        float halfOfLesser = (u + v - Math.abs(u - v)) / 4;
        incident.direction
                .set(corner)
                .subtract(receiver.position)
                .add(toSecond, u - halfOfLesser)
                .add(toThird, v - halfOfLesser);
        Emitter.measure(incident);
        incident.light.set(radiance);
        incident.density = density(receiver, incident);
        return incident.density > 0 && incident.density < Warp.EXACT;
    }

    @Override
    public float density(Receiver receiver, Incident met) {
        return Emitter.byDirection(area, -normal.dot(met.direction), met);
    }
}
