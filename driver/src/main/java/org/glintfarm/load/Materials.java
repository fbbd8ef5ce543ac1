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

    /** Every material met so far. */
    Varying<List<Material>> list() {
        return timeline.all(List.copyOf(places.keySet()));
    }

    /** Equal constant materials share a place. */
    private int add(Varying<Material> material) {
        return places.computeIfAbsent(material, unused -> places.size());
    }

    private static Material bind(Value value) {
        String type = value.fields().type("phong", "matte");
        Fields fields = value.fields().named(type + " material");
        return type.equals("phong") ? phong(fields) : matte(fields);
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
                phong.get("ior", 1).between(0.001, 1000),
                phong.get("emission", 0).colour());
    }
}
