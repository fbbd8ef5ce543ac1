package org.glintfarm.light;

import org.glintfarm.sampling.Triple;

/** A source that has a place, and so a leaf in the {@link LightTree}. */
interface Emitter extends Source {

    Glow glow();

    /** Its radiance or strength. */
    Triple colour();

    /** Turns the incident direction, which so far leads all the way to a point of the source, into a unit vector. */
    static void measure(Incident incident) {
        incident.distance = incident.direction.length();
        incident.direction.scale(1 / incident.distance);
    }

    /** The density by direction of a point that was chosen evenly on a surface; not above 0 from behind. */
    static float byDirection(float area, float cosine, Incident incident) {
        return incident.distance * incident.distance / (area * cosine);
    }
}
