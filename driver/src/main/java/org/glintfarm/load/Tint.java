package org.glintfarm.load;

import java.util.List;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;

/** One of the scene's materials, by its place, under a colour that multiplies what a vertex colour would. */
record Tint(int material, Rgb colour) {
    Material of(List<Material> materials) {
        return tinted(materials.get(material));
    }

    private Material tinted(Material base) {
        if (base instanceof Material.Textured textured) {
            return new Material.Textured(
                    tinted(textured.plain()), textured.textures(), textured.cover(), textured.glowsBehind());
        }
        if (base instanceof Material.Matte matte) {
            return new Material.Matte(matte.color().times(colour), matte.emission());
        }
        if (base instanceof Material.Unlit unlit) {
            return new Material.Unlit(unlit.color().times(colour));
        }
        if (base instanceof Material.Pbr pbr) {
            return new Material.Pbr(
                    pbr.color().times(colour),
                    pbr.metallic(),
                    pbr.roughness(),
                    pbr.ior(),
                    pbr.transmission(),
                    pbr.thin(),
                    pbr.absorption(),
                    pbr.emission());
        }
        if (base instanceof Material.Phong phong) {
            return new Material.Phong(
                    phong.ambient().times(colour),
                    phong.diffuse().times(colour),
                    phong.specular(),
                    phong.shininess(),
                    phong.highlight(),
                    phong.reflection(),
                    phong.transmission(),
                    phong.ior(),
                    phong.emission());
        }
        return base;
    }
}
