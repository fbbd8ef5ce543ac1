package org.glintfarm.bsdf;

import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;
import org.glintfarm.scene.Material;

/**
 * A Phong material under the path tracer: its diffuse, mirror and refracted terms as they are, and a GGX lobe as wide
 * and as bright as its highlight. Terms that would add up to more light than arrives are scaled down together.
 */
final class Classic extends Bsdf {
    private final Vertex vertex;
    private final Ggx ggx;
    private final Triple diffuse = new Triple();
    private final Triple gloss = new Triple();
    private final Triple mirror = new Triple();
    private final Triple glass = new Triple();
    private final Triple facet = new Triple();
    private float ratio;

    /** Each lobe is chosen by its mean's share of this. */
    private float total;

    Classic(Vertex vertex) {
        this.vertex = vertex;
        this.ggx = new Ggx(vertex);
    }

    Classic of(Material.Phong phong) {
        // A half vector turns half as far as a mirror direction, and so needs four times the exponent.
        float exponent = (float) phong.shininess() * (phong.highlight() == Material.Highlight.PHONG ? 4 : 1);
        ggx.setWidth(Math.max((float) Math.sqrt(2 / (exponent + 2)), Ggx.NARROWEST));
        ratio = (float) (vertex.entering ? phong.ior() : 1 / phong.ior());
        diffuse.set(phong.diffuse()).multiply(vertex.tint);
        gloss.set(phong.specular()).multiply(vertex.specular).scale(8 / (exponent + 8));
        mirror.set(phong.reflection()).multiply(vertex.reflection);
        glass.set(phong.transmission()).multiply(vertex.transmission);
        value.set(diffuse).add(gloss, 1).add(mirror, 1).add(glass, 1);
        float limit = 1 / Math.max(1, value.largest());
        diffuse.scale(limit);
        gloss.scale(limit);
        mirror.scale(limit);
        glass.scale(limit);
        total = value.mean() * limit;
        return this;
    }

    @Override
    public boolean spreads() {
        return diffuse.mean() + gloss.mean() > 0;
    }

    @Override
    public float evaluate(Triple direction) {
        float cosine = direction.dot(vertex.normal);
        if (cosine <= 0) {
            value.fill(0);
            return 0;
        }
        float glossDensity = ggx.seen(facet.set(direction).add(vertex.view, 1).normalise()) / 4;
        value.set(diffuse).scale(cosine / Series.PI).add(gloss, glossDensity * ggx.unshadowed(cosine));
        return (diffuse.mean() * cosine / Series.PI + gloss.mean() * glossDensity) / total;
    }

    @Override
    public float sample(float u, float v, float choice, Triple direction) {
        float place = choice * total;
        float spread = diffuse.mean() + gloss.mean();
        if (place < diffuse.mean()) {
            Warp.cosineWeighted(vertex.normal, u, v, direction);
            return weigh(direction);
        }
        if (place < spread) {
            ggx.sampleFacet(u, v, facet);
            Boundary.reflect(vertex.view, facet, direction);
            return weigh(direction);
        }
        Triple lobe = place < spread + mirror.mean() ? mirror : glass;
        if (lobe == mirror || !Boundary.refract(vertex.view, vertex.normal, ratio, direction)) {
            Boundary.reflect(vertex.view, vertex.normal, direction);
        }
        value.set(lobe).scale(total / lobe.mean());
        return lobe.mean() > 0 ? Warp.EXACT : 0;
    }
}
