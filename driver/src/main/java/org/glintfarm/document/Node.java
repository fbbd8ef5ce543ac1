package org.glintfarm.document;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.glintfarm.storage.BadInputException;
import org.jspecify.annotations.Nullable;

/** A value in a document. Trees are immutable, so an edited one shares all that the edit left alone. */
public sealed interface Node {
    /** How deeply lists and mappings may nest, which keeps every walk of a tree within the stack. */
    int MAX_DEPTH = 256;

    Place place();

    static void checkDepth(int depth, Place place) {
        if (depth > MAX_DEPTH) {
            throw place.error("nested more than " + MAX_DEPTH + " levels deep");
        }
    }

    /** {@code keyed} says that keyframes gave this number, so nobody typed it. */
    record Numeral(Place place, double value, boolean keyed) implements Node {
        public Numeral(Place place, double value) {
            this(place, value, false);
        }

        /** A text that reads back as the same number. */
        public static String spell(double value) {
            double size = Math.abs(value);
            return value == 0 || (size >= 1e-7 && size < 1e15)
                    ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                    : Double.toString(value);
        }
    }

    record Text(Place place, String value) implements Node {}

    record Flag(Place place, boolean value) implements Node {}

    record Items(Place place, List<Node> items) implements Node {
        public Items {
            items = List.copyOf(items);
        }

        boolean isVector() {
            return items.size() > 1 && items.stream().allMatch(Numeral.class::isInstance);
        }
    }

    /** One key of a mapping; {@code place} is the key's own. */
    record Entry(Place place, String key, Node value) {
        Entry(String key, Node value) {
            this(value.place(), key, value);
        }

        Entry holding(Node other) {
            return new Entry(place, key, other);
        }

        BadInputException repeated() {
            return place.error(Place.quote(key) + " is given twice");
        }
    }

    record Mapping(Place place, List<Entry> entries) implements Node {
        public Mapping {
            entries = List.copyOf(entries);
        }

        /** A mapping as a user wrote it, which may not repeat a key. */
        static Mapping checked(Place place, List<Entry> entries) {
            Set<String> seen = new HashSet<>();
            for (Entry entry : entries) {
                if (!seen.add(entry.key())) {
                    throw entry.repeated();
                }
            }
            return new Mapping(place, entries);
        }

        /** Where the key stands, as spelled or else in another letter case; -1 if nowhere. */
        int indexOf(String key) {
            int found = -1;
            for (int index = 0; index < entries.size(); index++) {
                String candidate = entries.get(index).key();
                if (candidate.equals(key)) {
                    return index;
                }
                if (found < 0 && candidate.equalsIgnoreCase(key)) {
                    found = index;
                }
            }
            return found;
        }

        @Nullable
        Node get(String key) {
            int index = indexOf(key);
            return index < 0 ? null : entries.get(index).value();
        }

        Mapping without(String key) {
            List<Entry> rest = new ArrayList<>(entries);
            rest.removeIf(entry -> entry.key().equalsIgnoreCase(key));
            return new Mapping(place, rest);
        }
    }
}
