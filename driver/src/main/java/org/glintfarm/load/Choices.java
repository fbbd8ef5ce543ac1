package org.glintfarm.load;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.glintfarm.document.Place;

/** Picks among what a model file has named. Users can't see into most such files, so a wrong name lists the real ones. */
final class Choices {
    private static final int MOST_LISTED = 100;

    private Choices() {}

    /** What the file leaves unnamed goes by its place, from 0. */
    static List<String> named(List<String> names) {
        return IntStream.range(0, names.size())
                .mapToObj(place -> names.get(place).isEmpty() ? String.valueOf(place) : names.get(place))
                .toList();
    }

    /** The first place of the name as it is spelled, or else in another letter case. */
    static int placeOf(String kind, String name, List<String> names, Place source) {
        if (names.contains(name)) {
            return names.indexOf(name);
        }
        List<String> distinct = names.stream().distinct().toList();
        List<String> alike = distinct.stream().filter(name::equalsIgnoreCase).toList();
        if (alike.size() == 1) {
            return names.indexOf(alike.get(0));
        }
        String listed = distinct.stream().limit(MOST_LISTED).map(Place::quote).collect(Collectors.joining(", "));
        String rest = distinct.size() > MOST_LISTED ? " and " + (distinct.size() - MOST_LISTED) + " more" : "";
        throw source.error("no model's " + kind + " is named " + Place.quote(name) + "; there "
                + (names.isEmpty() ? "are none" : (distinct.size() == 1 ? "is " : "are ") + listed + rest));
    }
}
