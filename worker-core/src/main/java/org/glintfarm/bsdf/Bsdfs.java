package org.glintfarm.bsdf;

import org.glintfarm.scene.Material;
import org.glintfarm.scene.Slot;

/** Gives each kind of material its {@link Bsdf}. For one thread. */
public final class Bsdfs {
    private final Lambert lambert;
    private final MetallicRoughness metallicRoughness;
    private final Classic classic;

    public Bsdfs(Vertex vertex) {
        this.lambert = new Lambert(vertex);
        this.metallicRoughness = new MetallicRoughness(vertex);
        this.classic = new Classic(vertex);
    }

    /** False promises that the material {@link Bsdf#isPane} nowhere. */
    public static boolean mayBePane(Material material) {
        return material.plain() instanceof Material.Pbr pbr
                && pbr.thin()
                && pbr.transmission() > 0
                && ((float) pbr.roughness() * (float) pbr.roughness() < Ggx.NARROWEST
                        || material.textures().stream().anyMatch(use -> use.slot() == Slot.ROUGHNESS));
    }

    /** The material's scattering at the vertex as it is now, good until the next call. */
    public Bsdf of(Material material) {
        if (material instanceof Material.Matte matte) {
            return lambert.of(matte.color());
        } else if (material instanceof Material.ShadowCatcher catcher) {
            return lambert.of(catcher.color());
        }
        return material instanceof Material.Pbr pbr ? metallicRoughness.of(pbr) : classic.of((Material.Phong) material);
    }
}
