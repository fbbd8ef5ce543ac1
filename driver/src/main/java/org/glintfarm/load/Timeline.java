package org.glintfarm.load;

import java.util.AbstractList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.glintfarm.document.Keyframes;
import org.glintfarm.document.Node;
import org.glintfarm.document.Value;

/** Binds a document's values: once if they are constant, and otherwise for each frame. */
final class Timeline {
    private final Keyframes keyframes = new Keyframes();
    private final Moment always;

    private final SortedSet<Integer> tableFrames = new TreeSet<>();

    private double lastPlayed = Double.NEGATIVE_INFINITY;

    Timeline(Moment always) {
        this.always = always;
    }

    /** The moment of all that is constant, which lasts as long as the shot. */
    Moment always() {
        return always;
    }

    /** The latest frame of any key bound so far. */
    double lastKey() {
        return Math.max(keyframes.lastKey(), lastPlayed);
    }

    /** Notes a key that a model's file holds. */
    void reach(double frame) {
        lastPlayed = Math.max(lastPlayed, frame);
    }

    /** Notes a frame for which a table has rows. */
    void addTableFrame(int frame) {
        tableFrames.add(frame);
    }

    int[] tableFrames() {
        return tableFrames.stream().mapToInt(Integer::intValue).toArray();
    }

    <T> Varying<T> bind(Value value, Function<Value, T> binder) {
        return bind(value, false, (now, moment) -> binder.apply(now));
    }

    /** {@code isSequence} says that the result varies even without keyframes. */
    <T> Varying<T> bind(Value value, boolean isSequence, BiFunction<Value, Moment, T> binder) {
        IntFunction<Node> nodes = keyframes.compile(value.node());
        if (nodes != null) {
            return Varying.perFrame(
                    moment -> binder.apply(new Value(value.name(), nodes.apply(moment.frame())), moment));
        }
        return isSequence
                ? Varying.perFrame(moment -> binder.apply(value, moment))
                : new Varying.Constant<>(binder.apply(value, always));
    }

    /** A list for which a frame works out only the members that vary. */
    <T> Varying<List<T>> all(List<Varying<T>> members) {
        List<Varying<T>> changing =
                members.stream().filter(member -> !member.isConstant()).toList();
        if (changing.isEmpty()) {
            return new Varying.Constant<>(List.copyOf(view(members, always)));
        }
        return moment -> {
            // Now, so that their faults are found even if nobody reads the list.
            changing.forEach(member -> member.at(moment));
            return view(members, moment);
        };
    }

    private static <T> List<T> view(List<Varying<T>> members, Moment moment) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return members.get(index).at(moment);
            }

            @Override
            public int size() {
                return members.size();
            }
        };
    }
}
