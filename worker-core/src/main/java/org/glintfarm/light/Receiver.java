package org.glintfarm.light;

import org.glintfarm.sampling.Triple;

/** A point that looks for light. */
public final class Receiver {
    /** Where its rays start: clear of the surface. */
    public final Triple position = new Triple();

    /** Light from behind this does not count. Zero where light from any side does. */
    public final Triple normal = new Triple();

    /** Used in place of a number that choosing a source has worn down to a few bits. */
    public float spare;

    boolean isTwoSided() {
        return normal.dot(normal) == 0;
    }
}
