package org.glintfarm.document;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Answers an unknown word with the known one that was probably meant. */
public final class Spelling {
    private static final int MOST_LISTED = 16;
    private static final int LONGEST_COMPARED = 100;

    private Spelling() {}

    /** Such as: unknown key "raduis"; did you mean "radius"? */
    public static String unknown(String kind, String word, Collection<String> known) {
        String problem = "unknown " + kind + " " + Place.quote(word);
        Optional<String> nearest = nearest(word, known);
        if (nearest.isPresent()) {
            return problem + "; did you mean " + Place.quote(nearest.get()) + "?";
        }
        if (known.isEmpty() || known.size() > MOST_LISTED) {
            return problem;
        }
        return problem + "; expected " + known.stream().map(Place::quote).collect(Collectors.joining(", "));
    }

    static Optional<String> nearest(String word, Collection<String> known) {
        String typed = comparable(word);
        String best = null;
        int least = Math.max(1, (typed.length() + 1) / 3) + 1;
        for (String candidate : known) {
            int edits = edits(typed, comparable(candidate));
            if (edits < least && edits < typed.length()) {
                least = edits;
                best = candidate;
            }
        }
        return Optional.ofNullable(best);
    }

    private static String comparable(String word) {
        return word.substring(0, Math.min(word.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
    }

    /** The fewest letters to add, drop, change or swap with a neighbour (Damerau and Levenshtein). */
    private static int edits(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1;
                cost[i][j] = Math.min(cost[i - 1][j - 1] + change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}
