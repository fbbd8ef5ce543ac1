package org.glintfarm.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Place;
import org.glintfarm.document.Value;
import org.glintfarm.load.TableReader.Column;
import org.glintfarm.load.TableReader.Kind;

/** Finds the column for each role, such as "x": the one that the object's "columns" names, or else the role's namesake. */
final class TableColumns {
    static final int ABSENT = -1;

    private static final int MOST_LISTED = 40;

    private final List<String> header;
    private final Fields chosen;
    private final Place place;
    private final List<Column> selected = new ArrayList<>();

    TableColumns(List<String> header, Fields chosen, Place place) {
        this.header = header;
        this.chosen = chosen;
        this.place = place;
    }

    /** As the table spells it. */
    Optional<String> find(String role) {
        Optional<Value> name = chosen.find(role);
        if (name.isEmpty()) {
            return named(role);
        }
        return Optional.of(named(name.get().text())
                .orElseThrow(() -> name.get().error(lacks(name.get().text()))));
    }

    /** A coordinate may also be the only column with its letter as a word, such as "x_pc" or "pos.x". */
    String coordinate(String axis) {
        Pattern word = Pattern.compile("(?i)(?<![\\p{L}\\d])" + axis + "(?![\\p{L}\\d])");
        List<String> alike = header.stream().filter(word.asPredicate()).toList();
        return find(axis)
                .or(() -> alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty())
                .orElseThrow(() -> missing(axis));
    }

    String require(String role) {
        return find(role).orElseThrow(() -> missing(role));
    }

    /** Asks for the column, and gives its place in the rows that will come. */
    int select(String name, Kind kind) {
        for (int index = 0; kind == Kind.OTHER && index < selected.size(); index++) {
            if (selected.get(index).name().equals(name)) {
                return index;
            }
        }
        selected.add(new Column(name, kind));
        return selected.size() - 1;
    }

    /** Likewise, or {@link #ABSENT}. */
    int selectIfPresent(String role, Kind kind) {
        return find(role).map(name -> select(name, kind)).orElse(ABSENT);
    }

    boolean isChosen(String role) {
        return chosen.has(role);
    }

    List<Column> selected() {
        return List.copyOf(selected);
    }

    private Optional<String> named(String name) {
        Predicate<String> matches = column -> column.strip().equalsIgnoreCase(name.strip());
        List<String> found = header.stream().filter(matches).toList();
        if (found.size() > 1) {
            throw place.error(found.size() + " columns are named " + Place.quote(name));
        }
        return found.stream().findFirst();
    }

    private RuntimeException missing(String role) {
        return place.error(lacks(role) + "; choose one with the key columns." + role
                + ", as in --set objects[0].columns." + role + "=NAME");
    }

    private String lacks(String name) {
        return "no column " + Place.quote(name) + " among "
                + header.stream().limit(MOST_LISTED).map(Place::quote).collect(Collectors.joining(", "))
                + (header.size() > MOST_LISTED ? " and more" : "");
    }
}
