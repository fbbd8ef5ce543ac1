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

/** Binds materials, named and inline, and gives each its place in the scene's list. */
final class Materials {
    /** The place of the material of an object that is given none. */
    static final int DEFAULT = 0;

    private static final double DEFAULT_GREY = 0.8;

    private final Timeline timeline;
    private final Names names;
    private final Map<String, Integer> named = new HashMap<>();
    private final Map<Varying<Material>, Integer> places = new LinkedHashMap<>();

    Materials(Value section, Timeline timeline) {
        this.timeline = timeline;
        names = new Names("material", section);
        add(new Varying.Constant<>(new Material.Matte(Rgb.grey(DEFAULT_GREY), Rgb.BLACK)));
        names.all().forEach(name -> named.put(name, add(timeline.bind(names.definition(name), Materials::bind))));
    }

    int placeOf(Value nameOrMaterial) {
        return nameOrMaterial.isText()
                ? requireNonNull(named.get(names.resolve(nameOrMaterial)))
                : add(timeline.bind(nameOrMaterial, Materials::bind));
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

    private static Material bind(Value value) {
        String type = value.fields().type("phong", "matte", "pbr", "shadowCatcher");
        Fields fields = value.fields().named(type + " material");
        return switch (type) {
            case "phong" -> phong(fields);
            case "matte" -> matte(fields);
            case "shadowCatcher" -> shadowCatcher(fields);
            default -> pbr(fields);
        };
    }

    private static Material shadowCatcher(Fields catcher) {
        catcher.allow("type", "color");
        return new Material.ShadowCatcher(catcher.get("color", 0.5).share());
    }

    private static Material pbr(Fields pbr) {
        pbr.allow(
                "type",
                "color",
                "metallic",
                "roughness",
                "ior",
                "transmission",
                "thin",
                "attenuationColor",
                "attenuationDistance",
                "emission");
        return new Material.Pbr(
                pbr.get("color", 1).share(),
                pbr.get("metallic", 0).between(0, 1),
                pbr.get("roughness", 0.5).between(0, 1),
                ior(pbr.get("ior", 1.5)),
                pbr.get("transmission", 0).between(0, 1),
                pbr.flag("thin", false),
                absorption(pbr),
                pbr.get("emission", 0).colour());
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

    private static Material matte(Fields matte) {
        matte.allow("type", "color", "emission");
        return new Material.Matte(
                matte.get("color", DEFAULT_GREY).colour(),
                matte.get("emission", 0).colour());
    }

    private static Material phong(Fields phong) {
        phong.allow(
                "type",
                "ambient",
                "diffuse",
                "specular",
                "shininess",
                "highlight",
                "reflection",
                "transmission",
                "ior",
                "emission");
        boolean blinn = phong.get("highlight", "phong").word("phong", "blinn").equals("blinn");
        return new Material.Phong(
                phong.get("ambient", 0).colour(),
                phong.get("diffuse", 0).colour(),
                phong.get("specular", 0).colour(),
                phong.get("shininess", 1).nonNegative(),
                blinn ? Material.Highlight.BLINN : Material.Highlight.PHONG,
                phong.get("reflection", 0).colour(),
                phong.get("transmission", 0).colour(),
                ior(phong.get("ior", 1)),
                phong.get("emission", 0).colour());
    }
}
