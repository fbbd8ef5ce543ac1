package org.glintfarm.light;

import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;

/** A point light or a spot. */
final class Bulb implements Emitter {
    /** In turns: keeps rounding from ruling out the edge of a spot. */
    private static final float MARGIN = 1e-3f;

    private final Lamp lamp;

    Bulb(Lamp lamp) {
        this.lamp = lamp;
    }

    @Override
    public Triple colour() {
        return lamp.strength;
    }

    @Override
    public Glow glow() {
        float strength = Series.PI * lamp.strength.mean();
        return Glow.beam(
                lamp.place,
                strength * lamp.falloff,
                strength * (1 - lamp.falloff),
                lamp.axis,
                lamp.outerTurns + MARGIN);
    }

    @Override
    public boolean sample(Receiver receiver, float u, float v, Incident incident) {
        incident.direction.set(lamp.place).subtract(receiver.position);
        Emitter.measure(incident);
        float share = lamp.beam(incident.direction) / (lamp.falloff > 0 ? incident.distance * incident.distance : 1);
        incident.light.set(lamp.strength).scale(Series.PI * share);
        incident.density = Warp.EXACT;
        return share > 0 && incident.distance > 0;
    }

    @Override
    public float density(Receiver receiver, Incident met) {
        return Warp.EXACT;
    }
}
