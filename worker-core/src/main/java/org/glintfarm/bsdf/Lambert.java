package org.glintfarm.bsdf;

import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;
import org.glintfarm.scene.Rgb;

/** A matte surface, equally bright from every direction. */
final class Lambert extends Bsdf {
    private final Vertex vertex;
    private final Triple colour = new Triple();

    Lambert(Vertex vertex) {
        this.vertex = vertex;
    }

    Lambert of(Rgb albedo) {
        colour.set(albedo).multiply(vertex.tint);
        return this;
    }

    @Override
    public float evaluate(Triple direction) {
        float cosine = direction.dot(vertex.normal);
        float density = (cosine + Math.abs(cosine)) * (0.5f / Series.PI);
        value.set(colour).scale(density);
        return density;
    }

    @Override
    public float sample(float u, float v, float choice, Triple direction) {
        value.set(colour);
        return Warp.cosineWeighted(vertex.normal, u, v, direction) * (1 / Series.PI);
    }

    @Override
    public boolean spreads() {
        return true;
    }
}
