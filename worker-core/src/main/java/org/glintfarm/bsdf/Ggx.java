package org.glintfarm.bsdf;

import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;

/**
 * A rough surface as tiny mirrors with GGX's distribution of normals, and Smith's height-correlated shadowing. See
 * Heitz, "Understanding the Masking-Shadowing Function in Microfacet-Based BRDFs" (2014).
 */
final class Ggx {
    /** Narrower lobes are lost in a float's rounding, and count as mirrors. */
    static final float NARROWEST = 2e-3f;

    private static final float LEAST_COSINE = 1e-4f;

    private final Vertex vertex;
    private final Triple stretched = new Triple();
    private float width;
    private float viewCosine;

    /** 1 + Smith's lambda for the view: the facets that face it, over those that it sees. */
    private float hidden;

    Ggx(Vertex vertex) {
        this.vertex = vertex;
    }

    /** Takes the vertex as it is now; {@code newWidth} is the roughness squared. */
    void setWidth(float newWidth) {
        float cosine = vertex.view.dot(vertex.normal);
        width = newWidth;
        viewCosine = cosine > LEAST_COSINE ? cosine : LEAST_COSINE;
        hidden = 1 + lambda(viewCosine);
    }

    float viewCosine() {
        return viewCosine;
    }

    /** After Dupuy and Benyoub, "Sampling Visible GGX Normals with Spherical Caps" (2023). */
    void sampleFacet(float u, float v, Triple facet) {
        Triple normal = vertex.normal;
        stretch(stretched.set(vertex.view));
        Warp.inCap(normal, 1 + stretched.dot(normal), u, v, facet);
        stretch(facet.add(stretched, 1));
    }

    private void stretch(Triple vector) {
        float height = vector.dot(vertex.normal);
        vector.scale(width).add(vertex.normal, height * (1 - width)).normalise();
    }

    /** The density with which {@link #sampleFacet} gives a facet, over the facet's cosine with the view. */
    float seen(Triple facet) {
        float cosine = facet.dot(vertex.normal);
        float spread = facet.sineSquared(vertex.normal) / width + width * cosine * cosine;
        return 1 / (Series.PI * spread * spread * hidden * viewCosine);
    }

    /** The share of the facets in view that light reaches, from a direction at this cosine with the normal. */
    float unshadowed(float cosine) {
        return hidden / (hidden + lambda(cosine));
    }

    private float lambda(float cosine) {
        float squared = cosine * cosine;
        return ((float) Math.sqrt(1 + width * width * Math.abs(1 - squared) / squared) - 1) / 2;
    }
}
