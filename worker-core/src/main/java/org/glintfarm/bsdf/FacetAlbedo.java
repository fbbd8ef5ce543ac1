package org.glintfarm.bsdf;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;

/**
 * How much of the light that meets a rough boundary leaves it after one facet, by angle and roughness. The rest goes on
 * to other facets, and a material that did not make up for it would darken with roughness. See Turquin, "Practical
 * multiple scattering compensation for microfacet models" (2019).
 */
final class FacetAlbedo {
    private static final int SIDE = 32;
    private static final int SAMPLES = 377;

    /** Iors share a table if their excess over 1 agrees in its exponent and six more bits. */
    private static final int SHIFT = 17;

    /** For each ior, the way in and then the way out. */
    private static final AtomicReferenceArray<FacetAlbedo> TABLES = new AtomicReferenceArray<>(2 << (31 - SHIFT));

    private final float[] reflected = new float[SIDE * SIDE];
    private final float[] leaving = new float[SIDE * SIDE];

    private FacetAlbedo(float ratio) {
        Vertex vertex = new Vertex();
        vertex.normal.set(0, 0, 1);
        Ggx ggx = new Ggx(vertex);
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            float cosine = Math.max(square(cell % SIDE), 1e-3f);
            vertex.view.set((float) Math.sqrt(1 - cosine * cosine), 0, cosine);
            ggx.setWidth(Math.max(square(cell / SIDE), Ggx.NARROWEST));
            integrate(cell, ggx, vertex.view, ratio);
        }
    }

    /** For a far ior of {@code ratio} times the near one. */
    static FacetAlbedo of(float ratio) {
        boolean outwards = ratio < 1;
        int excess = (Float.floatToRawIntBits((outwards ? 1 / ratio : ratio) - 1) + (1 << (SHIFT - 1))) >> SHIFT;
        int index = 2 * excess + (outwards ? 1 : 0);
        if (TABLES.get(index) == null) {
            float ior = 1 + Float.intBitsToFloat(excess << SHIFT);
            TABLES.set(index, new FacetAlbedo(outwards ? 1 / ior : ior));
        }
        return TABLES.get(index);
    }

    /** For facets that reflect everything. */
    static FacetAlbedo ofMirrors() {
        return of(0);
    }

    /** The tables are finest where they change fastest: at grazing angles, and near smoothness. */
    private static float square(int step) {
        return step * step / ((SIDE - 1f) * (SIDE - 1f));
    }

    private void integrate(int cell, Ggx ggx, Triple view, float ratio) {
        Triple facet = new Triple();
        Triple direction = new Triple();
        for (int sample = 0; sample < SAMPLES; sample++) {
            // The samples crowd into the thin tail of steep facets, where most of the light is lost.
            float rest = (sample + 0.5f) / SAMPLES;
            float weight = 2 * rest / SAMPLES;
            ggx.sampleFacet(1 - rest * rest, Warp.goldenStep(sample), facet);
            float share = Boundary.reflectance(view.dot(facet), ratio);
            Boundary.reflect(view, facet, direction);
            if (direction.z > 0) {
                reflected[cell] += share * ggx.unshadowed(direction.z) * weight;
            }
            if (Boundary.refract(view, facet, ratio, direction) && direction.z < 0) {
                leaving[cell] += (1 - share) * ggx.unshadowed(direction.z) * weight;
            }
        }
        leaving[cell] += reflected[cell];
    }

    float reflected(float cosine, float roughness) {
        return interpolate(reflected, cosine, roughness);
    }

    /** Reflected or refracted. */
    float leaving(float cosine, float roughness) {
        return interpolate(leaving, cosine, roughness);
    }

    private static float interpolate(float[] table, float cosine, float roughness) {
        float x = (float) Math.sqrt(cosine) * (SIDE - 1);
        float y = roughness * (SIDE - 1);
        int column = Math.min((int) x, SIDE - 2);
        int row = Math.min((int) y, SIDE - 2);
        int cell = row * SIDE + column;
        float near = Math.fma(x - column, table[cell + 1] - table[cell], table[cell]);
        float far = Math.fma(x - column, table[cell + SIDE + 1] - table[cell + SIDE], table[cell + SIDE]);
        return Math.fma(y - row, far - near, near);
    }
}
