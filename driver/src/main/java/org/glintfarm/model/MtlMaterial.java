package org.glintfarm.model;

import java.util.List;
import org.glintfarm.scene.Cover;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Slot;

/**
 * Turns an MTL entry into the material that Blender's importer makes of it, but for the classic mirror and glass, which
 * that leaves black. A map stands in place of its value.
 */
final class MtlMaterial {
    private static final double SHARPEST_EXPONENT = 1000;

    /** The share of light that a surface with a Ks of 1 reflects head-on. */
    private static final double FULL_GLAZE = 0.08;

    private static final double GLASS_IOR = 1.5;

    /** A mirror or glass is written with a Kd below this. */
    private static final double DARK = 0.1;

    private static final int WITH_HIGHLIGHT = 2;
    private static final List<Integer> REFLECTING = List.of(3, 4, 5, 6, 7, 8);
    private static final List<Integer> MIRRORING = List.of(3, 5, 8);
    private static final List<Integer> REFRACTING = List.of(6, 7);

    private final MtlEntry entry;
    private final List<Slot.Use> maps;
    private final int illum;

    MtlMaterial(MtlEntry entry, MtlMaps maps) {
        this.entry = entry;
        this.maps = maps.of(entry);
        illum = (int) entry.number("illum", 1);
    }

    Material material() {
        // Blender writes a metal's Ka as its metalness.
        boolean colourless = colour().largest() < DARK && entry.colour("ka", 0).largest() < DARK;
        if (colourless && REFRACTING.contains(illum)) {
            return Material.Textured.of(glass(), maps, Cover.SOLID).glowingBehind();
        }
        Material plain = colourless && MIRRORING.contains(illum) && !entry.has("pm")
                ? polished(entry.tint("ks", 1), 1, GLASS_IOR, 0)
                : ordinary();
        return Material.Textured.of(plain, maps, cover()).glowingBehind();
    }

    /** Programs disagree on whether Tf is the light that passes or that which doesn't, so only its hue counts. */
    private Material glass() {
        Rgb filter = entry.tint("tf", 1);
        double largest = filter.largest();
        Rgb hue = largest == 0
                ? Rgb.WHITE
                : new Rgb(filter.red() / largest, filter.green() / largest, filter.blue() / largest);
        return polished(hue, 0, ior(), 1);
    }

    private Material ordinary() {
        double classicMetal = REFLECTING.contains(illum) ? entry.tint("ka", 1).mean() : 0;
        double metallic = isMapped(Slot.METALLIC) ? 1 : entry.share("pm", classicMetal);
        // Beside the PBR keys, Tf is transmission. 3ds Max, which also writes Tr, gives every opaque material Tf 1.
        double transmission =
                entry.has("pr") && !entry.has("tr") ? entry.tint("tf", 0).mean() : 0;
        if (transmission > 0) {
            return pbr(colour(), metallic, ior(), transmission);
        }
        boolean isPbr = entry.has("pr") || isMapped(Slot.ROUGHNESS);
        double gloss =
                entry.tint("ks", isPbr ? 0.5 : illum == WITH_HIGHLIGHT ? 1 : 0).mean();
        if (gloss == 0 && metallic == 0) {
            return new Material.Matte(colour(), emission());
        }
        double amplitude = Math.sqrt(FULL_GLAZE * gloss);
        return pbr(colour(), metallic, (1 + amplitude) / (1 - amplitude), 0);
    }

    /** Classic reflection and refraction are sharp: Ns shapes only the highlight. */
    private Material polished(Rgb colour, double metallic, double ior, double transmission) {
        return new Material.Pbr(
                colour, metallic, entry.share("pr", 0), ior, transmission, false, Rgb.BLACK, emission());
    }

    private Material pbr(Rgb colour, double metallic, double ior, double transmission) {
        return new Material.Pbr(colour, metallic, roughness(), ior, transmission, false, Rgb.BLACK, emission());
    }

    private Rgb colour() {
        return isMapped(Slot.COLOR) ? Rgb.WHITE : entry.tint("kd", Model.DEFAULT_GREY);
    }

    private Rgb emission() {
        Rgb emission = entry.colour("ke", 0);
        return isMapped(Slot.EMISSION) ? Rgb.grey(Math.max(1, emission.largest())) : emission;
    }

    private double roughness() {
        double exponent = entry.number("ns", illum == WITH_HIGHLIGHT ? SHARPEST_EXPONENT : 0);
        return isMapped(Slot.ROUGHNESS)
                ? 1
                : entry.share("pr", 1 - Math.sqrt(Math.min(1, exponent / SHARPEST_EXPONENT)));
    }

    private double ior() {
        double ior = entry.number("ni", GLASS_IOR);
        return ior < 1 ? GLASS_IOR : Math.min(ior, 10);
    }

    /** Exporters that write Tr 1 mean it as d, since nobody exports what can't be seen. */
    private Cover cover() {
        double clear = entry.share("tr", 0);
        double opacity = isMapped(Slot.OPACITY) ? 1 : entry.share("d", clear == 1 ? 1 : 1 - clear);
        return opacity == 1 && !isMapped(Slot.OPACITY) ? Cover.SOLID : new Cover(Cover.Mode.BLEND, opacity, 0, false);
    }

    private boolean isMapped(Slot slot) {
        return maps.stream().anyMatch(use -> use.slot() == slot);
    }
}
