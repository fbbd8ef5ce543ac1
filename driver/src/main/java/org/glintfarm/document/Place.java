package org.glintfarm.document;

import org.glintfarm.storage.BadInputException;

/**
 * Where a value was written.
 *
 * @param source a file's name, or the option that gave the value
 * @param line from 1; 0 if there is none to name
 * @param column likewise
 */
public record Place(String source, int line, int column) {
    private static final int LONGEST_QUOTE = 60;

    public static Place of(Object source) {
        return new Place(source.toString(), 0, 0);
    }

    /** A user's text, made short and printable for a message. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return '"' + shown.replaceAll("\\p{Cc}", "?") + '"';
    }

    public BadInputException error(String cause) {
        return new BadInputException(this + ": " + cause);
    }

    @Override
    public String toString() {
        return source + (line > 0 ? ":" + line : "") + (line > 0 && column > 0 ? ":" + column : "");
    }
}
