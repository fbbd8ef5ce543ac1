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

    // Factors that textures put on the material's other values.
    public float metallic = 1;
    public float roughness = 1;
    public final Triple transmission = new Triple().fill(1);
    public final Triple specular = new Triple().fill(1);
    public final Triple reflection = new Triple().fill(1);

    /** Whether any of those may differ from 1. */
    public boolean dressed;
}
