package org.glintfarm.load;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Node;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Cover;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Slot;

/** The keys of one material, any of which may hold a texture. Collects those as the values are read. */
final class Surface {
    private static final List<String> SHARED_KEYS = List.of("type", "opacity", "cutoff", "hidesBack");

    final Fields fields;
    private final TextureKeys textures;
    private final List<Slot.Use> uses = new ArrayList<>();

    Surface(Fields fields, TextureKeys textures) {
        this.fields = fields;
        this.textures = textures;
    }

    void allow(String... keys) {
        fields.allow(Stream.concat(SHARED_KEYS.stream(), Stream.of(keys)).toArray(String[]::new));
    }

    /** The value under a key or, if that is a texture, its factor. */
    Value colour(String key, double otherwise, Slot slot) {
        return factor(fields.get(key, otherwise), slot, Encoding.SRGB);
    }

    /** The same, for a colour that passes on no more light than it gets. */
    Rgb share(String key, double otherwise, Slot slot) {
        Rgb factor = colour(key, otherwise, slot).share();
        fields.find(key).ifPresent(TextureKeys::requireShares);
        return factor;
    }

    /** The same, for a value whose picture holds numbers from 0 to 1 and not colours. */
    Value number(String key, double otherwise, Slot slot) {
        Value factor = factor(fields.get(key, otherwise), slot, Encoding.LINEAR);
        fields.find(key).ifPresent(TextureKeys::requireShares);
        return factor;
    }

    private Value factor(Value value, Slot slot, Encoding encoding) {
        if (value.isText()) {
            throw value.mustBe("a number, a colour, or a texture such as {\"file\": \"wood.png\"}");
        }
        if (!(value.node() instanceof Node.Mapping)) {
            return value;
        }
        textures.bind(value, slot, encoding, "factor").ifPresent(uses::add);
        return value.fields().get("factor", 1);
    }

    /** The material with the textures that were read, and with its maps and holes. */
    Material over(Material plain) {
        fields.find("normalMap")
                .flatMap(map -> textures.bind(map, Slot.NORMAL, Encoding.LINEAR, "strength"))
                .ifPresent(uses::add);
        fields.find("occlusionMap")
                .flatMap(map -> textures.bind(map, Slot.OCCLUSION, Encoding.LINEAR, "strength"))
                .ifPresent(uses::add);
        int before = uses.size();
        double opacity = number("opacity", 1, Slot.OPACITY).between(0, 1);
        boolean hidesBack = fields.flag("hidesBack", false);
        Cover.Mode unmasked = opacity < 1 || uses.size() > before ? Cover.Mode.BLEND : Cover.Mode.SOLID;
        Cover cover = fields.has("cutoff")
                ? new Cover(Cover.Mode.MASK, opacity, fields.get("cutoff").between(0, 1), hidesBack)
                : new Cover(unmasked, opacity, 0, hidesBack);
        Material material = Material.Textured.of(plain, uses, cover);
        return fields.flag("glowsBehind", false) ? material.glowingBehind() : material;
    }
}
