package org.glintfarm.light;

import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;

/** A sphere that shines outwards, sampled evenly over the directions in which it is seen. */
record GlowingSphere(Triple centre, float radius, Triple colour) implements Emitter {

    @Override
    public Glow glow() {
        return Glow.allRound(centre, radius, 4 * Series.PI * radius * radius * colour.mean());
    }

    @Override
    public boolean sample(Receiver receiver, float u, float v, Incident incident) {
        float height = capHeight(receiver);
        Triple direction = incident.direction.set(centre).subtract(receiver.position);
        float away = direction.length();
        Warp.inCap(direction.scale(1 / away), height, u, v, direction);
        float drop = u * height;
        float halfChord = (float) Math.sqrt(Math.abs(radius * radius - away * away * drop * (2 - drop)));
        incident.distance = away * (1 - drop) - halfChord;
        incident.light.set(colour);
        incident.density = Warp.capDensity(height);
        return height > 0;
    }

    @Override
    public float density(Receiver receiver, Incident met) {
        float height = capHeight(receiver);
        return height > 0 ? Warp.capDensity(height) : 0;
    }

    /** 1 - the cosine of the angle that the radius spans; NaN from inside. */
    private float capHeight(Receiver receiver) {
        float x = centre.x - receiver.position.x;
        float y = centre.y - receiver.position.y;
        float z = centre.z - receiver.position.z;
        float sineSquared = radius * radius / (x * x + y * y + z * z);
        return sineSquared / (1 + (float) Math.sqrt(1 - sineSquared));
    }
}
