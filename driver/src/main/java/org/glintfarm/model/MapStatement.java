package org.glintfarm.model;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Texture;

/** What follows a key such as map_Kd: a file's name, which may have spaces, with options before or after it. */
final class MapStatement {
    private static final Pattern OPTION = Pattern.compile(
            "(?i)(?<!\\S)-(?:(?:[ost]|mm|bm|boost|texres)(?:\\s++[-+]?[\\d.]++(?:e[-+]?\\d++)?(?!\\S)){1,3}"
                    + "|(?:clamp|blend[uv]|cc|imfchan|type|colorspace)\\s++\\S++)");

    private final MtlEntry.Statement statement;
    private final Map<String, List<String>> options = new HashMap<>();
    private final String file;

    MapStatement(MtlEntry.Statement statement) {
        this.statement = statement;
        OPTION.matcher(statement.text()).results().forEach(option -> {
            List<String> words = List.of(option.group().toLowerCase(Locale.ROOT).split("\\s+", -1));
            options.put(words.get(0), words.subList(1, words.size()));
        });
        file = OPTION.matcher(statement.text()).replaceAll("").replace("\"", "").strip();
    }

    String file() {
        return file;
    }

    /** The options speak of a v that runs up the picture. */
    Texture texture(Texture.Source picture, Encoding encoding) {
        Texture.Wrap wrap = word("-clamp").equals("on") ? Texture.Wrap.CLAMP : Texture.Wrap.REPEAT;
        double scaleV = number("-s", 1, 1);
        Texture.Placement placement = new Texture.Placement(
                number("-s", 0, 1), 0, number("-o", 0, 0), 0, scaleV, 1 - scaleV - number("-o", 1, 0));
        return new Texture(picture, encoding, wrap, wrap, false, 0, placement);
    }

    double bumpStrength() {
        return number("-bm", 0, 1);
    }

    Slot.Channel channel(Slot.Channel otherwise) {
        return switch (word("-imfchan")) {
            case "r" -> Slot.Channel.RED;
            case "g" -> Slot.Channel.GREEN;
            case "b" -> Slot.Channel.BLUE;
            case "m" -> Slot.Channel.ALPHA;
            case "l" -> Slot.Channel.ALL;
            default -> otherwise;
        };
    }

    private String word(String option) {
        return options.getOrDefault(option, List.of("")).get(0);
    }

    private double number(String option, int index, double otherwise) {
        List<String> words = options.getOrDefault(option, List.of());
        return index < words.size() ? statement.number(words.get(index)) : otherwise;
    }
}
