package org.glintfarm.document;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.glintfarm.document.Node.Flag;
import org.glintfarm.document.Node.Items;
import org.glintfarm.document.Node.Mapping;
import org.glintfarm.document.Node.Numeral;
import org.glintfarm.document.Node.Text;

/** Values as attributes and options spell them: {@code 2}, {@code true}, {@code 0 1 0}, {@code 0 0 0; 1 0 0}, words. */
final class Literals {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final Pattern BETWEEN_NUMBERS = Pattern.compile("\\s*+,\\s*+|\\s++");

    private Literals() {}

    static Node parse(String key, String text, Place place) {
        if (Vocabulary.holdsText(key)) {
            return new Text(place, text);
        }
        String bare = text.strip();
        if (Vocabulary.isOneOf(bare, "true", "false")) {
            return new Flag(place, Boolean.parseBoolean(bare));
        }
        if (bare.startsWith("[")) {
            return JsonReader.read(bare, place);
        }
        List<Node> rows = new ArrayList<>();
        for (String row : bare.split(";", -1)) {
            List<Node> numbers = new ArrayList<>();
            for (String word : BETWEEN_NUMBERS.split(row.strip(), -1)) {
                if (!NUMBER.matcher(word).matches()) {
                    return new Text(place, text);
                }
                numbers.add(new Numeral(place, Double.parseDouble(word)));
            }
            rows.add(oneOrList(numbers, place));
        }
        return oneOrList(rows, place);
    }

    private static Node oneOrList(List<Node> nodes, Place place) {
        return nodes.size() == 1 ? nodes.get(0) : new Items(place, nodes);
    }

    static boolean canSpell(Node node) {
        if (node instanceof Items list) {
            boolean rows = list.items().stream().allMatch(item -> item instanceof Items row && row.isVector());
            return list.isVector() || (rows && list.items().size() != 1);
        }
        return !(node instanceof Mapping);
    }

    static String spell(Node node) {
        if (node instanceof Numeral numeral) {
            return Numeral.spell(numeral.value());
        } else if (node instanceof Flag flag) {
            return String.valueOf(flag.value());
        } else if (node instanceof Items list) {
            StringJoiner joined = new StringJoiner(list.isVector() ? " " : "; ").setEmptyValue("[]");
            list.items().forEach(item -> joined.add(spell(item)));
            return joined.toString();
        }
        return ((Text) node).value();
    }
}
