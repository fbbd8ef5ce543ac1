package org.glintfarm.load;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Node;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Texture;

/** Binds a texture: a picture or a checker, and how it is placed. */
final class TextureKeys {
    private static final List<String> PLACING =
            List.of("type", "scale", "offset", "rotation", "wrap", "uvSet", "channel");
    private static final int MOST_SETS = 8;

    private final ModelFiles files;

    /** By name, since a keyed material is bound for each frame. */
    private final Map<String, Optional<Texture.Source>> pictures = new HashMap<>();

    TextureKeys(ModelFiles files) {
        this.files = files;
    }

    /** Empty if its file is missing. {@code amount} is the key that says how strong it is. */
    Optional<Slot.Use> bind(Value value, Slot slot, Encoding usual, String amount) {
        if (!(value.node() instanceof Node.Mapping)) {
            throw value.mustBe("a texture such as {\"file\": \"map.png\"}");
        }
        Fields keys = value.fields().named("texture");
        boolean isChecker = keys.get("type", "image").word("image", "checker").equals("checker");
        Stream<String> own =
                isChecker ? Stream.of(amount, "even", "odd") : Stream.of(amount, "file", "encoding", "blocky");
        keys.allow(Stream.concat(PLACING.stream(), own).toArray(String[]::new));

        Texture.Wrap wrap = choice(keys, "wrap", Texture.Wrap.REPEAT);
        Encoding encoding = choice(keys, "encoding", usual);
        boolean blocky = keys.flag("blocky", false);
        int set = keys.get("uvSet", 0).whole(0, MOST_SETS - 1);
        Texture.Placement placement = placement(keys);
        double strength = keys.get("strength", 1).number();
        Optional<Texture.Source> source = isChecker
                ? Optional.of(new Texture.Checker(
                        keys.get("even", 1).colour(), keys.get("odd", 0).colour()))
                : picture(keys.get("file").text());
        return source.map(found -> new Slot.Use(
                slot,
                new Texture(found, encoding, wrap, wrap, blocky, set, placement),
                choice(
                        keys,
                        "channel",
                        slot == Slot.OPACITY && found.hasAlpha() ? Slot.Channel.ALPHA : Slot.Channel.ALL),
                strength));
    }

    /** If the value is a checker, refuses colours above 1. */
    static void requireShares(Value value) {
        if (value.node() instanceof Node.Mapping) {
            Stream.of("even", "odd").forEach(key -> value.fields().find(key).ifPresent(Value::share));
        }
    }

    private synchronized Optional<Texture.Source> picture(String name) {
        return pictures.computeIfAbsent(name, files::picture);
    }

    private static <E extends Enum<E>> E choice(Fields keys, String key, E otherwise) {
        String[] words = Stream.of(otherwise.getDeclaringClass().getEnumConstants())
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toArray(String[]::new);
        return Enum.valueOf(
                otherwise.getDeclaringClass(),
                keys.get(key, otherwise.name()).word(words).toUpperCase(Locale.ROOT));
    }

    /** Scales the coordinates, turns them and shifts them, as glTF's texture transform does. */
    private static Texture.Placement placement(Fields keys) {
        List<Value> scale = pair(keys.get("scale", 1));
        List<Value> offset = pair(keys.get("offset", 0));
        double radians = Math.toRadians(keys.get("rotation", 0).number() % 360);
        double cosine = StrictMath.cos(radians);
        double sine = StrictMath.sin(radians);
        double across = scale.get(0).number();
        double down = scale.get(1).number();
        return new Texture.Placement(
                cosine * across,
                sine * down,
                offset.get(0).number(),
                -sine * across,
                cosine * down,
                offset.get(1).number());
    }

    private static List<Value> pair(Value value) {
        return value.node() instanceof Node.Numeral ? List.of(value, value) : value.tuple(2, "a number or [u, v]");
    }
}
