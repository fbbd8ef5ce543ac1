package org.glintfarm.bsdf;

import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;
import org.glintfarm.scene.Material;

/**
 * glTF's material: a blend of metal, of a diffuse base under a clear boundary, and of glass, all on one set of facets.
 * Refraction follows Walter and others, "Microfacet Models for Refraction through Rough Surfaces" (2007).
 */
final class MetallicRoughness extends Bsdf {
    private final Vertex vertex;
    private final Ggx ggx;
    private final Triple base = new Triple();

    // The factors on each lobe, apart from the facet's own reflectance.
    private final Triple diffuse = new Triple();
    private final Triple metal = new Triple();
    private final Triple glass = new Triple();
    private float glaze;

    // Of the facet at hand.
    private final Triple facet = new Triple();
    private final Triple reflected = new Triple();
    private final Triple refracted = new Triple();

    private float ratio;
    private float diffuseChance;
    private boolean smooth;
    private boolean thin;
    private boolean clears;

    MetallicRoughness(Vertex vertex) {
        this.vertex = vertex;
        this.ggx = new Ggx(vertex);
    }

    MetallicRoughness of(Material.Pbr pbr) {
        float metallic = (float) pbr.metallic() * vertex.metallic;
        float clear = (1 - metallic) * (float) pbr.transmission() * vertex.transmission.x;
        float opaque = 1 - metallic - clear;
        float roughness = (float) pbr.roughness() * vertex.roughness;
        // A boundary that does not bend light cannot blur it either.
        boolean unseen = pbr.ior() == 1 && !pbr.thin() && clear > 0;
        thin = pbr.thin() || clear == 0;
        smooth = roughness * roughness < Ggx.NARROWEST || unseen;
        ratio = (float) (vertex.entering || thin ? pbr.ior() : 1 / pbr.ior());
        base.set(pbr.color()).multiply(vertex.tint);
        ggx.setWidth(roughness * roughness);

        float cosine = ggx.viewCosine();
        float kept = smooth || opaque == 1 ? 1 : FacetAlbedo.ofMirrors().reflected(cosine, roughness);
        float glazed = metallic == 1
                ? 0
                : smooth
                        ? Boundary.reflectance(cosine, ratio)
                        : FacetAlbedo.of(ratio).reflected(cosine, roughness);
        clears = clear > 0;
        if (clears) {
            clear /= smooth || thin ? kept : FacetAlbedo.of(ratio).leaving(cosine, roughness);
        }
        diffuse.set(base).scale(opaque * (1 - glazed));
        metal.set(base).scale(1 / kept - 1).add(1).scale(metallic);
        glaze = opaque + clear;
        // A solid tints light on the way in and on the way out.
        (thin ? glass.set(base) : glass.set(root(base.x), root(base.y), root(base.z))).scale(clear);

        float spread = diffuse.mean();
        float faceted = metallic * base.mean() + glaze * glazed + glass.mean() * (1 - glazed);
        diffuseChance = spread > 0 ? spread / (spread + faceted) : 0;
        return this;
    }

    private static float root(float value) {
        return (float) Math.sqrt(value);
    }

    @Override
    public boolean spreads() {
        return !smooth || diffuseChance > 0;
    }

    @Override
    public boolean spreadsThrough() {
        return !smooth && clears;
    }

    @Override
    public boolean isPane() {
        return smooth && thin && clears;
    }

    @Override
    public Triple straightThrough() {
        if (!isPane()) {
            return super.straightThrough();
        }
        facet.set(vertex.normal);
        split();
        return refracted;
    }

    @Override
    public float evaluate(Triple direction) {
        float cosine = direction.dot(vertex.normal);
        float diffuseDensity = cosine > 0 ? cosine / Series.PI : 0;
        value.set(diffuse).scale(diffuseDensity);
        boolean faceted = !smooth && (cosine > 0 || (cosine < 0 && spreadsThrough()));
        return diffuseChance * diffuseDensity + (faceted ? (1 - diffuseChance) * addFacets(direction, cosine) : 0);
    }

    private float addFacets(Triple direction, float cosine) {
        float turning = cosine > 0 || thin ? findMirroringFacet(direction, cosine) : findBendingFacet(direction);
        if (!(turning > 0)) {
            return 0;
        }
        float reflectChance = split();
        float density = ggx.seen(facet) * turning;
        value.add(cosine > 0 ? reflected : refracted, density * ggx.unshadowed(cosine));
        return density * (cosine > 0 ? reflectChance : 1 - reflectChance);
    }

    /**
     * Finds the facet that sends the view that way. Returns its cosine with the view, times the solid angle of facets
     * for each of directions. A sheet lets through the mirror image of what it reflects.
     */
    private float findMirroringFacet(Triple direction, float cosine) {
        facet.set(direction)
                .add(vertex.normal, Math.abs(cosine) - cosine)
                .add(vertex.view, 1)
                .normalise();
        return 0.25f;
    }

    private float findBendingFacet(Triple direction) {
        facet.set(vertex.view).add(direction, ratio);
        float length = facet.length();
        facet.scale(Math.copySign(1 / length, facet.dot(vertex.normal)));
        float behind = -facet.dot(direction);
        return behind > 0 ? facet.dot(vertex.view) * behind * ratio * ratio / (length * length) : 0;
    }

    /** Finds what the facet reflects and refracts, and returns the chance of following the reflection. */
    private float split() {
        float cosine = facet.dot(vertex.view);
        float share = glaze > 0 ? Boundary.reflectance(cosine, ratio) : 0;
        float slant = Math.abs(1 - cosine);
        float whitening = slant * slant * slant * slant * slant; // Schlick's approximation, as in glTF
        reflected.set(base).scale(1 - whitening).add(whitening).multiply(metal).add(glaze * share);
        if (!clears) {
            return 1;
        }
        refracted.set(glass).scale(1 - share);
        return refracted.mean() > 0 ? reflected.mean() / (reflected.mean() + refracted.mean()) : 1;
    }

    @Override
    public float sample(float u, float v, float choice, Triple direction) {
        Triple normal = vertex.normal;
        if (u < diffuseChance) {
            Warp.cosineWeighted(normal, Warp.reuse(u, 0, diffuseChance), v, direction);
            return weigh(direction);
        }
        if (smooth) {
            facet.set(normal);
        } else {
            ggx.sampleFacet(Warp.reuse(u, diffuseChance, 1 - diffuseChance), v, facet);
        }
        float reflectChance = smooth || spreadsThrough() ? split() : 1;
        boolean reflects = choice < reflectChance;
        Boundary.reflect(vertex.view, facet, direction);
        if (!reflects && thin) {
            direction.reflect(normal);
        } else if (!reflects) {
            Boundary.refract(vertex.view, facet, ratio, direction);
        }
        if (smooth) {
            float chance = (1 - diffuseChance) * (reflects ? reflectChance : 1 - reflectChance);
            value.set(reflects ? reflected : refracted).scale(1 / chance);
            return Warp.EXACT;
        }
        return (direction.dot(normal) > 0) == reflects ? weigh(direction) : 0;
    }
}
