package org.glintfarm.table;

import java.util.Locale;
import java.util.regex.Pattern;
import org.glintfarm.document.Place;
import org.glintfarm.storage.BadInputException;
import org.jspecify.annotations.Nullable;

/** Numbers as tables spell them. */
final class Numbers {
    private static final char MINUS_SIGN = '\u2212';
    private static final Pattern DECIMAL = Pattern.compile("[-+\u2212]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    private Numbers() {}

    static boolean isNumber(String text) {
        return DECIMAL.matcher(text).matches();
    }

    /** Empty, or what R, Python, Spark or a database writes for no value. */
    static boolean isMissing(@Nullable String text) {
        return text == null
                || switch (text.strip().toLowerCase(Locale.ROOT)) {
                    case "", "na", "n/a", "#n/a", "null", "none", "\\n", "nan", "-nan" -> true;
                    default -> false;
                };
    }

    /** Null for a missing value. */
    static @Nullable Double parse(@Nullable String text, String column) {
        String cell = text == null ? "" : text.strip();
        if (isNumber(cell)) {
            return Double.valueOf(cell.replace(MINUS_SIGN, '-'));
        }
        if (isMissing(cell)) {
            return null;
        }
        return switch (cell.toLowerCase(Locale.ROOT)) {
            case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
            case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
            default ->
                throw new BadInputException(
                        "column " + Place.quote(column) + " has " + Place.quote(cell) + " where a number belongs");
        };
    }
}
