package org.glintfarm.texture;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Tracing;

/** The textures that a frame is shaded with, and how wide the rays are that read them. Immutable. */
public final class Palette {
    /** As a share of a pixel. Narrower rays would miss the cache more often, and show nothing more. */
    private static final double NARROWEST = 0.125;

    /** The sets of coordinates that any coat lies in. */
    public final int[] sets;

    /** A camera ray's width where it starts, and what it gains for each unit that it goes. */
    public final float startWidth;

    public final float spread;

    private final List<Material> materials;
    private final Coating[][] byMaterial;

    public Palette(Scene scene) {
        boolean paths = scene.tracing().method() == Tracing.Method.PATH;
        materials = scene.materials();
        byMaterial =
                materials.stream().map(material -> coatings(material, paths)).toArray(Coating[][]::new);
        sets = Arrays.stream(byMaterial)
                .flatMap(Arrays::stream)
                .mapToInt(Coating::set)
                .distinct()
                .toArray();

        // The samples of a pixel share it out among them.
        Camera.Window window = scene.camera().window();
        double pixel =
                Math.abs(window.top() - window.bottom()) / scene.picture().height();
        float width = (float)
                (pixel * Math.max(NARROWEST, 1 / Math.sqrt(scene.tracing().fewestSamples())));
        boolean parallel = scene.camera().projection() == Camera.Projection.ORTHOGRAPHIC;
        startWidth = parallel ? width : 0;
        spread = parallel ? 0 : width;
    }

    private static Coating[] coatings(Material material, boolean paths) {
        return Coating.of(material.textures().stream()
                .filter(use -> shows(use.slot(), material.plain(), paths))
                .collect(Collectors.groupingBy(Slot.Use::texture, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(Coat::new)
                .toList());
    }

    private static boolean shows(Slot slot, Material plain, boolean paths) {
        return switch (slot) {
            case COLOR -> true;
            case NORMAL -> !(plain instanceof Material.Unlit);
            case EMISSION -> !plain.emission().isBlack();
            case METALLIC, ROUGHNESS -> plain instanceof Material.Pbr;
            case TRANSMISSION -> plain instanceof Material.Pbr || plain instanceof Material.Phong;
            case SPECULAR, REFLECTION -> plain instanceof Material.Phong;
            case AMBIENT, OCCLUSION -> !paths && !plain.asPhong().ambient().isBlack();
            case OPACITY -> false;
        };
    }

    public boolean isEmpty() {
        return sets.length == 0;
    }

    public Coating[] coatingsOf(int material) {
        return byMaterial[material];
    }

    /** Whether a material takes a number from 0 to 1 in a slot, and not a colour. */
    public boolean isNumber(Slot slot, int material) {
        return slot == Slot.METALLIC
                || slot == Slot.ROUGHNESS
                || slot == Slot.OCCLUSION
                || (slot == Slot.TRANSMISSION && materials.get(material).plain() instanceof Material.Pbr);
    }
}
