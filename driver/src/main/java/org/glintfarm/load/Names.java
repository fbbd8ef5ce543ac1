package org.glintfarm.load;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.glintfarm.document.Spelling;
import org.glintfarm.document.Value;

/** What a section such as "materials" defines. A name's letter case matters only where two differ in nothing else. */
final class Names {
    private final String kind;
    private final Map<String, Value> definitions;
    private final Map<String, String> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    Names(String kind, Value section) {
        this.kind = kind;
        definitions = section.fields().byName(kind);
        // A spelling that could mean two names stands for neither.
        definitions.keySet().forEach(name -> anyCase.merge(name, name, (one, other) -> ""));
    }

    Set<String> all() {
        return definitions.keySet();
    }

    Value definition(String name) {
        return requireNonNull(definitions.get(name));
    }

    /** The name as it is defined. */
    String resolve(Value reference) {
        String name = reference.text();
        if (definitions.containsKey(name)) {
            return name;
        }
        String other = anyCase.getOrDefault(name, "");
        if (other.isEmpty()) {
            throw reference.error(Spelling.unknown(kind, name, all()));
        }
        return other;
    }
}
