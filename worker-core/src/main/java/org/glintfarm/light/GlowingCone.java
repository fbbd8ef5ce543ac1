package org.glintfarm.light;

import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;
import org.glintfarm.scene.Vec3;

/** A cone or tube that shines outwards, sampled evenly by area. */
final class GlowingCone implements Emitter {
    private final Triple base;
    private final Triple axis;
    private final Triple radiance;
    private final float length;
    private final float baseRadius;
    private final float apexRadius;
    private final float slant;
    private final float area;

    GlowingCone(Vec3 base, Vec3 apex, double baseRadius, double apexRadius, Triple radiance) {
        this.base = Triple.of(base);
        this.axis = Triple.of(apex.minus(base).unit());
        this.radiance = radiance;
        this.length = (float) apex.minus(base).length();
        this.baseRadius = (float) baseRadius;
        this.apexRadius = (float) apexRadius;
        this.slant = (float) StrictMath.hypot(length, apexRadius - baseRadius);
        this.area = Series.PI * slant * (this.baseRadius + this.apexRadius);
    }

    @Override
    public Triple colour() {
        return radiance;
    }

    @Override
    public Glow glow() {
        float radius = (float) StrictMath.hypot(length / 2, Math.max(baseRadius, apexRadius));
        return Glow.allRound(new Triple().set(base).add(axis, length / 2), radius, area * radiance.mean());
    }

    @Override
    public boolean sample(Receiver receiver, float u, float v, Incident incident) {
        float radius = (float) Math.sqrt((1 - u) * baseRadius * baseRadius + u * apexRadius * apexRadius);
        Warp.around(
                axis, length * u * (baseRadius + apexRadius) / (baseRadius + radius), radius, v, incident.direction);
        incident.direction.add(base, 1).subtract(receiver.position);
        Emitter.measure(incident);
        incident.light.set(radiance);
        incident.density = density(receiver, incident);
        return incident.density > 0 && incident.density < Warp.EXACT;
    }

    @Override
    public float density(Receiver receiver, Incident met) {
        Triple direction = met.direction;
        float x = Math.fma(direction.x, met.distance, receiver.position.x - base.x);
        float y = Math.fma(direction.y, met.distance, receiver.position.y - base.y);
        float z = Math.fma(direction.z, met.distance, receiver.position.z - base.z);
        float along = x * axis.x + y * axis.y + z * axis.z;
        float climb = direction.dot(axis);
        float radius = baseRadius + (apexRadius - baseRadius) * along / length;
        float outward = (x * direction.x + y * direction.y + z * direction.z - along * climb) / radius;
        return Emitter.byDirection(area, (climb * (apexRadius - baseRadius) - outward * length) / slant, met);
    }
}
