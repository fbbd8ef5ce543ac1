package org.glintfarm.document;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glintfarm.document.Node.Entry;
import org.glintfarm.document.Node.Items;
import org.glintfarm.document.Node.Mapping;
import org.jspecify.annotations.Nullable;

/** One PATH=VALUE. It makes the mappings that its path needs, may add an item at a list's end, and null removes. */
final class Assignment {
    private static final Pattern STEP = Pattern.compile("\\[(\\d{1,9})]|\\[\"([^\"]*)\"]|(?:^|\\.)([^.\\[\\]=]+)");

    /** A key, or else a place in a list. */
    private record Step(@Nullable String key, int index, String pathBefore) {}

    private final Place place;
    private final List<Step> path = new ArrayList<>();
    private final @Nullable Node value;

    Assignment(String text, Place place) {
        this.place = place;
        Matcher step = STEP.matcher(text).useAnchoringBounds(false);
        int at = 0;
        while (step.region(at, text.length()).lookingAt()) {
            Node.checkDepth(path.size() + 1, place);
            String before = at == 0 ? "the scene" : text.substring(0, at);
            if (step.group(1) != null) {
                path.add(new Step(null, Integer.parseInt(step.group(1)), before));
            } else {
                path.add(new Step(
                        step.group(2) != null ? step.group(2) : step.group(3).strip(), 0, before));
            }
            at = step.end();
        }
        String rest = text.substring(at).strip();
        if (path.isEmpty() || !rest.startsWith("=") || rest.length() == 1) {
            throw place.error("expected PATH=VALUE, such as render.maxBounces=2 or lights[0].color=[1,0,0]");
        }
        value = parse(
                Objects.requireNonNullElse(path.get(path.size() - 1).key(), ""),
                rest.substring(1).strip());
    }

    private @Nullable Node parse(String key, String text) {
        if (text.equals("null")) {
            return null;
        }
        boolean isJson = text.startsWith("{") || text.startsWith("\"");
        return isJson ? JsonReader.read(text, place) : Literals.parse(key, text, place);
    }

    /** Null if this removes. */
    @Nullable
    Node value() {
        return value;
    }

    Mapping applyTo(Mapping root) {
        return (Mapping) requireNonNull(edited(root, 0));
    }

    private @Nullable Node edited(@Nullable Node node, int depth) {
        if (depth == path.size()) {
            return value;
        }
        Step step = path.get(depth);
        String key = step.key();
        if (key != null) {
            return withKey(node == null ? new Mapping(place, List.of()) : node, key, depth);
        }
        return withItem(node == null ? new Items(place, List.of()) : node, step.index(), depth);
    }

    private Node withKey(Node node, String key, int depth) {
        Mapping mapping = asFound(node, depth).fields().mapping();
        List<Entry> entries = new ArrayList<>(mapping.entries());
        int index = mapping.indexOf(key);
        Entry old = index < 0 ? null : entries.remove(index);
        Node changed = edited(old == null ? null : old.value(), depth + 1);
        if (changed != null && old != null) {
            entries.add(index, old.holding(changed));
        } else if (changed != null) {
            entries.add(new Entry(place, key, changed));
        }
        return new Mapping(mapping.place(), entries);
    }

    private Node withItem(Node node, int index, int depth) {
        if (!(node instanceof Items list)) {
            throw asFound(node, depth).mustBe("a list");
        }
        List<Node> items = new ArrayList<>(list.items());
        boolean adds = index == items.size() && depth == path.size() - 1 && value != null;
        if (index >= items.size() && !adds) {
            throw place.error(path.get(depth).pathBefore() + " has no item " + index + "; it holds " + items.size()
                    + ", counted from 0");
        }
        Node changed = edited(adds ? null : items.remove(index), depth + 1);
        if (changed != null) {
            items.add(index, changed);
        }
        return new Items(list.place(), items);
    }

    /** A node on the path, whose messages name this assignment too. */
    private Value asFound(Node node, int depth) {
        return new Value("for " + place + ", " + path.get(depth).pathBefore(), node);
    }
}
