package org.glintfarm.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.glintfarm.document.Place;
import org.glintfarm.document.Value;
import org.glintfarm.storage.Location;

/** A model's file as it streams by: first as lines of words, and then, if its format says so, as bytes. */
public final class ModelInput extends ByteInput {
    private static final int LONGEST_WORD = 4096;
    /** So many always fit an int. */
    private static final int SAFE_DIGITS = 9;

    private static final int END = -1;
    private static final Pattern COMMENT = Pattern.compile("(?s)\\s#(\\s.*)?$");

    private int wordStart;

    private ModelInput(InputStream in, String name, long length) throws IOException {
        super(in, name, length);
    }

    public interface Format<T> {
        T read(ModelInput input) throws IOException;
    }

    public static <T> T read(Location file, Format<T> format) throws IOException {
        try (InputStream in = file.open()) {
            return format.read(new ModelInput(in, file.toString(), file.length()));
        }
    }

    /** Moves to the next word of this line. A # starts a comment, and a backslash continues the line on the next. */
    boolean nextWord() throws IOException {
        while (true) {
            int next = has(1) ? bytes[position] & 0xFF : END;
            if (next == END || next == '\n' || next == '\r' || next == '#') {
                return false;
            } else if (next <= ' ') {
                position++;
            } else if (next == '\\' && has(2) && isLineEnd(bytes[position + 1])) {
                nextLine();
            } else {
                break;
            }
        }
        has(LONGEST_WORD);
        wordStart = position;
        int end = Math.min(limit, position + LONGEST_WORD);
        while (position < end && (bytes[position] & 0xFF) > ' ' && bytes[position] != '#') {
            position++;
        }
        return true;
    }

    /** Skips the rest of this line; false at the file's end. */
    boolean nextLine() throws IOException {
        while (has(1)) {
            byte next = bytes[position++];
            if (isLineEnd(next)) {
                if (next == '\r' && has(1) && bytes[position] == '\n') {
                    position++;
                }
                line++;
                return true;
            }
        }
        return false;
    }

    /** Moves to the next word, on this line or a later one; false at the file's end. */
    boolean nextWordOfAnyLine() throws IOException {
        while (!nextWord()) {
            if (!nextLine()) {
                return false;
            }
        }
        return true;
    }

    /** A name, in which a # starts a comment only if it stands alone: 3ds Max calls a material "Material #25". */
    String restOfLine() throws IOException {
        has(LONGEST_WORD);
        int start = position;
        int end = Math.min(limit, position + LONGEST_WORD);
        while (position < end && !isLineEnd(bytes[position])) {
            position++;
        }
        return COMMENT.matcher(new String(bytes, start, position - start, UTF_8))
                .replaceFirst("")
                .strip();
    }

    String word() {
        return new String(bytes, wordStart, position - wordStart, UTF_8);
    }

    /** Text from a web page may have no-break spaces, which would make a statement look unknown, and be passed over. */
    void checkKeyword() {
        if (word().indexOf('\u00A0') >= 0) {
            throw error("this line has a no-break space; replace it with a plain one");
        }
    }

    /** Whether the word is this keyword of lower-case letters, in either case. */
    boolean wordIs(String keyword) {
        boolean same = position - wordStart == keyword.length();
        for (int at = 0; same && at < keyword.length(); at++) {
            same = (bytes[wordStart + at] | 0x20) == keyword.charAt(at);
        }
        return same;
    }

    double number() {
        return number(wordStart, position);
    }

    /** The next word of this line, as one of x, y and z. */
    double component() throws IOException {
        if (!nextWord()) {
            throw error("expected three numbers: x y z");
        }
        return number();
    }

    double coordinate() throws IOException {
        double coordinate = component();
        if (!(Math.abs(coordinate) <= Value.LARGEST)) {
            throw error("a coordinate must be a number from -1e12 to 1e12, not " + Place.quote(word()));
        }
        return coordinate;
    }

    /** Reads a word such as 7/-3/5. A field that is empty or absent gives 0. */
    void indices(int[] fields) {
        int at = wordStart;
        for (int field = 0; field < fields.length; field++) {
            int from = at;
            boolean negative = at < position && bytes[at] == '-';
            at += negative ? 1 : 0;
            int index = 0;
            while (at < position && at - from < SAFE_DIGITS && bytes[at] >= '0' && bytes[at] <= '9') {
                index = 10 * index + bytes[at++] - '0';
            }
            int plainEnd = at;
            while (at < position && bytes[at] != '/') {
                at++;
            }
            fields[field] = at > plainEnd ? unusualIndex(from, at) : negative ? -index : index;
            at++;
        }
    }

    private int unusualIndex(int from, int to) {
        double index = number(from, to);
        if (index != (int) index) {
            throw error("expected the number of a vertex, not " + Place.quote(word()));
        }
        return (int) index;
    }

    private double number(int from, int to) {
        try {
            return Decimals.parse(bytes, from, to);
        } catch (NumberFormatException e) {
            throw error("expected a number, not " + Place.quote(word()));
        }
    }

    private static boolean isLineEnd(byte character) {
        return character == '\n' || character == '\r';
    }
}
