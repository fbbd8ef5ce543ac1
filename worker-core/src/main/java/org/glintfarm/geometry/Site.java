package org.glintfarm.geometry;

import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Mapping;

/** A point's texture coordinates, overwritten in place. */
public final class Site {
    public float u;
    public float v;

    /** The blend of a mesh's {@link Mapping#opacities}; 1 if there are none. */
    float opacity;

    /** How far the surface goes, and which way, as u grows by 1. */
    final Triple alongU = new Triple();

    final Triple alongV = new Triple();

    /** The point in its shape's own coordinates. */
    final Triple point = new Triple();

    final Triple scratch = new Triple();
}
