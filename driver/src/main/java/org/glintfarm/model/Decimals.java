package org.glintfarm.model;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.io.NumberInput;
import java.util.Locale;

/** Reads a number straight from a file's bytes, since making a string of each would take most of the loading time. */
public final class Decimals {
    /** A double holds this many digits exactly, and their power of ten too, so that their quotient is rounded right. */
    private static final int EXACT_DIGITS = 15;

    private Decimals() {}

    public static double parse(byte[] bytes, int from, int to) {
        boolean negative = bytes[from] == '-';
        long digits = 0;
        int count = 0;
        double divisor = 1;
        boolean fraction = false;
        for (int at = negative ? from + 1 : from; at < to; at++) {
            int digit = bytes[at] - '0';
            if (digit >= 0 && digit <= 9 && count < EXACT_DIGITS) {
                digits = 10 * digits + digit;
                divisor *= fraction ? 10 : 1;
                count++;
            } else if (bytes[at] == '.' && !fraction) {
                fraction = true;
            } else {
                return parse(new String(bytes, from, to - from, US_ASCII));
            }
        }
        if (count == 0) {
            throw new NumberFormatException();
        }
        return (negative ? -digits : digits) / divisor;
    }

    private static double parse(String text) {
        char last = text.charAt(text.length() - 1);
        if (last >= '0' && last <= '9') {
            return NumberInput.parseDouble(text, /* useFastParser= */ true);
        }
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "nan", "-nan", "-nan(ind)" -> Double.NaN;
            case "inf", "+inf" -> Double.POSITIVE_INFINITY;
            case "-inf" -> Double.NEGATIVE_INFINITY;
            default -> Double.parseDouble(text);
        };
    }
}
