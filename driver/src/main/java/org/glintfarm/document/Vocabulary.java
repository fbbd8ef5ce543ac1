package org.glintfarm.document;

import java.util.Arrays;
import java.util.Locale;

/** The little that syntax must know of a scene's keys, because XML and options don't mark their values' kinds. */
final class Vocabulary {
    private Vocabulary() {}

    static boolean holdsFile(String key) {
        return isOneOf(key, "file", "table");
    }

    /** Whether the value is text even where it looks like a number. */
    static boolean holdsText(String key) {
        return holdsFile(key) || isOneOf(key, "material", "geometry", "name", "clip", "sql");
    }

    static boolean holdsList(String key) {
        return isOneOf(key, "objects", "lights", "keys");
    }

    /** Whether a section has keys that the user chose. */
    static boolean holdsNames(String section) {
        return isOneOf(section, "materials", "geometry");
    }

    static boolean isOneOf(String word, String... words) {
        return Arrays.asList(words).contains(word.toLowerCase(Locale.ROOT));
    }
}
