package org.glintfarm.light;

import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;

/** A point light or a spot. */
final class Bulb implements Emitter {
    /** A {@link Glow} dims towards a quarter turn, so a wider spot is described as facing several ways. */
    private static final float WIDEST_REACH = 0.2f;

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
        float outer = Math.min(lamp.outerTurns + 1e-3f, Glow.ALL_ROUND);
        float reach = Math.min(outer, WIDEST_REACH);
        float spread = outer == Glow.ALL_ROUND ? outer : outer - reach;
        return new Glow(
                lamp.place, 0, strength * lamp.falloff, strength * (1 - lamp.falloff), lamp.axis, spread, reach);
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
