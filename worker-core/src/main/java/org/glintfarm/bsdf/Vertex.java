package org.glintfarm.bsdf;

import org.glintfarm.sampling.Triple;

/** A point of a path on a surface: all that scattering needs to know besides the material. */
public final class Vertex {
    /** The normal to shade with, on the side of {@link #view}. */
    public final Triple normal = new Triple();

    /** Back along the ray that arrived. */
    public final Triple view = new Triple();

    /** A factor on the material's colour. */
    public final Triple tint = new Triple();

    /** Whether the ray met the surface's front. */
    public boolean entering;
}
