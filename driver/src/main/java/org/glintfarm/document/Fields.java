package org.glintfarm.document;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.glintfarm.document.Node.Entry;
import org.glintfarm.document.Node.Flag;
import org.glintfarm.document.Node.Mapping;
import org.glintfarm.document.Node.Numeral;
import org.glintfarm.document.Node.Text;
import org.glintfarm.storage.BadInputException;

/** A mapping read key by key, in any letter case. Messages call it by {@code name}. */
public record Fields(String name, Mapping mapping) {
    /** Refuses every other key. Called before any is read, it reports a typo as such and not as a missing key. */
    public Fields allow(String... keys) {
        boolean[] seen = new boolean[keys.length];
        for (Entry entry : mapping.entries()) {
            int index = 0;
            while (index < keys.length && !keys[index].equalsIgnoreCase(entry.key())) {
                index++;
            }
            if (index == keys.length) {
                throw unknown(entry, keys);
            }
            if (seen[index]) {
                throw entry.repeated();
            }
            seen[index] = true;
        }
        return this;
    }

    /** The word under "type", which decides what other keys there may be. */
    public String type(String... types) {
        if (!has("type")) {
            for (Entry entry : mapping.entries()) {
                if (Spelling.nearest(entry.key(), List.of("type")).isPresent()) {
                    throw unknown(entry, "type");
                }
            }
            throw error(name + " needs a \"type\": " + String.join(", ", types));
        }
        return new Value(name + " type", get("type").node()).word(types);
    }

    public boolean has(String key) {
        return mapping.indexOf(key) >= 0;
    }

    public Value get(String key) {
        return find(key).orElseThrow(() -> error(name + " needs \"" + key + "\""));
    }

    public Optional<Value> find(String key) {
        Node node = mapping.get(key);
        return node == null ? Optional.empty() : Optional.of(new Value(key, node));
    }

    public Value get(String key, double otherwise) {
        return get(key, new Numeral(mapping.place(), otherwise));
    }

    public Value get(String key, String otherwise) {
        return get(key, new Text(mapping.place(), otherwise));
    }

    private Value get(String key, Node otherwise) {
        Node node = mapping.get(key);
        return new Value(key, node == null ? otherwise : node);
    }

    public boolean flag(String key, boolean otherwise) {
        return get(key, new Flag(mapping.place(), otherwise)).flag();
    }

    /** The mapping under this key; an empty one if there is none. */
    public Value section(String key) {
        return get(key, new Mapping(mapping.place(), List.of()));
    }

    /** Each value by its key, where the keys are names of the user's choosing. */
    public Map<String, Value> byName(String valueName) {
        Map<String, Value> values = new LinkedHashMap<>();
        mapping.entries().forEach(entry -> values.put(entry.key(), new Value(valueName, entry.value())));
        return values;
    }

    public void refuseBoth(String one, String other) {
        if (has(one) && has(other)) {
            throw get(other).error(name + " takes \"" + one + "\" or \"" + other + "\", not both");
        }
    }

    public Fields named(String other) {
        return new Fields(other, mapping);
    }

    public Fields without(String key) {
        return has(key) ? new Fields(name, mapping.without(key)) : this;
    }

    public Value asValue() {
        return new Value(name, mapping);
    }

    public BadInputException error(String cause) {
        return mapping.place().error(cause);
    }

    private BadInputException unknown(Entry entry, String... keys) {
        return entry.place().error(Spelling.unknown(name + " key", entry.key(), List.of(keys)));
    }
}
