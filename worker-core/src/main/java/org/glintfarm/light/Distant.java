package org.glintfarm.light;

import org.glintfarm.sampling.Triple;

/** A source infinitely far away, which rays meet by meeting nothing else. */
interface Distant extends Source {

    /** A rough figure for the irradiance. */
    float importance(Receiver receiver);

    /** Sets the radiance from a direction. False if there is none. */
    boolean shine(Triple direction, Triple radiance);
}
