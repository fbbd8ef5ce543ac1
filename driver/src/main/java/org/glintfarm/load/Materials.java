package org.glintfarm.load;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Slot;

/** Binds materials, named and inline, and gives each its place in the scene's list. */
final class Materials {
    /** The place of the material of an object that is given none. */
    static final int DEFAULT = 0;

    private static final double DEFAULT_GREY = 0.8;

    private final Timeline timeline;
    private final TextureKeys textures;
    private final Names names;
    private final Map<String, Integer> named = new HashMap<>();
    private final Map<Varying<Material>, Integer> places = new LinkedHashMap<>();

    Materials(Value section, Timeline timeline, TextureKeys textures) {
        this.textures = textures;
        this.timeline = timeline;
        names = new Names("material", section);
        add(new Varying.Constant<>(new Material.Matte(Rgb.grey(DEFAULT_GREY), Rgb.BLACK)));
        names.all().forEach(name -> named.put(name, add(follow(names.definition(name)))));
    }

    int placeOf(Value nameOrMaterial) {
        return nameOrMaterial.isText()
                ? requireNonNull(named.get(names.resolve(nameOrMaterial)))
                : add(follow(nameOrMaterial));
    }

    int placeOf(Material material) {
        return add(new Varying.Constant<>(material));
    }

    /** Every material met so far. */
    Varying<List<Material>> list() {
        return timeline.all(List.copyOf(places.keySet()));
    }

    /** Equal constant materials share a place. */
    private int add(Varying<Material> material) {
        return places.computeIfAbsent(material, unused -> places.size());
    }

    private Varying<Material> follow(Value value) {
        Varying<Material> material = timeline.bind(value, this::bind);
        // Now, so that the missing files of a keyed material are listed with the rest.
        material.at(timeline.always());
        return material;
    }

    private Material bind(Value value) {
        String type = value.fields().type("phong", "matte", "pbr", "unlit", "shadowCatcher");
        Surface surface = new Surface(value.fields().named(type + " material"), textures);
        return switch (type) {
            case "phong" -> surface.over(phong(surface));
            case "matte" -> surface.over(matte(surface));
            case "unlit" -> surface.over(unlit(surface));
            case "shadowCatcher" -> shadowCatcher(surface.fields);
            default -> surface.over(pbr(surface));
        };
    }

    private static Material unlit(Surface unlit) {
        unlit.allow("color");
        return new Material.Unlit(unlit.colour("color", 1, Slot.COLOR).colour());
    }

    private static Material shadowCatcher(Fields catcher) {
        catcher.allow("type", "color");
        return new Material.ShadowCatcher(catcher.get("color", 0.5).share());
    }

    private static Material pbr(Surface pbr) {
        pbr.allow(
                "normalMap",
                "color",
                "metallic",
                "roughness",
                "ior",
                "transmission",
                "thin",
                "attenuationColor",
                "attenuationDistance",
                "emission",
                "glowsBehind");
        return new Material.Pbr(
                pbr.share("color", 1, Slot.COLOR),
                pbr.number("metallic", 0, Slot.METALLIC).between(0, 1),
                pbr.number("roughness", 0.5, Slot.ROUGHNESS).between(0, 1),
                ior(pbr.fields.get("ior", 1.5)),
                pbr.number("transmission", 0, Slot.TRANSMISSION).between(0, 1),
                pbr.fields.flag("thin", false),
                absorption(pbr.fields),
                pbr.colour("emission", 0, Slot.EMISSION).colour());
    }

    /** The rate at which white light fades, if attenuationColor is what is left after attenuationDistance. */
    private static Rgb absorption(Fields pbr) {
        Rgb left = pbr.get("attenuationColor", 1).share();
        double distance = Math.max(pbr.get("attenuationDistance", 1).positive(), 1 / Value.LARGEST);
        return new Rgb(depth(left.red()), depth(left.green()), depth(left.blue())).times(1 / distance);
    }

    private static double depth(double left) {
        return StrictMath.log(1 / Math.max(left, Float.MIN_NORMAL));
    }

    private static double ior(Value value) {
        return value.between(0.001, 1000);
    }

    private static Material matte(Surface matte) {
        matte.allow("normalMap", "color", "emission", "glowsBehind");
        return new Material.Matte(
                matte.colour("color", DEFAULT_GREY, Slot.COLOR).colour(),
                matte.colour("emission", 0, Slot.EMISSION).colour());
    }

    private static Material phong(Surface phong) {
        phong.allow(
                "normalMap",
                "occlusionMap",
                "ambient",
                "diffuse",
                "specular",
                "shininess",
                "highlight",
                "reflection",
                "transmission",
                "ior",
                "emission",
                "glowsBehind");
        boolean blinn =
                phong.fields.get("highlight", "phong").word("phong", "blinn").equals("blinn");
        return new Material.Phong(
                phong.colour("ambient", 0, Slot.AMBIENT).colour(),
                phong.colour("diffuse", 0, Slot.COLOR).colour(),
                phong.colour("specular", 0, Slot.SPECULAR).colour(),
                phong.fields.get("shininess", 1).nonNegative(),
                blinn ? Material.Highlight.BLINN : Material.Highlight.PHONG,
                phong.colour("reflection", 0, Slot.REFLECTION).colour(),
                phong.colour("transmission", 0, Slot.TRANSMISSION).colour(),
                ior(phong.fields.get("ior", 1)),
                phong.colour("emission", 0, Slot.EMISSION).colour());
    }
}
