package org.glintfarm.light;

import org.glintfarm.sampling.Triple;
import org.jspecify.annotations.Nullable;

/** A point that looks for light. */
public final class Receiver {
    /** Where its rays start: clear of the surface. */
    public final Triple position = new Triple();

    /** Light from behind this does not count. Zero where light from any side does. */
    public final Triple normal = new Triple();

    /** Used in place of a number that choosing a source has worn down to a few bits. */
    public float spare;

    private @Nullable Receiver twin;

    /** Room for this point in a source's own coordinates, since sources are shared and have none. */
    Receiver twin() {
        if (twin == null) {
            twin = new Receiver();
        }
        return twin;
    }

    boolean isTwoSided() {
        return normal.dot(normal) == 0;
    }
}
