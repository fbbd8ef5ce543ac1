package org.glintfarm.load;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.glintfarm.document.Keyframes;
import org.glintfarm.document.Node;
import org.glintfarm.document.Value;

/** Binds a document's values: once if they are constant, and otherwise for each frame. */
final class Timeline {
    private final Keyframes keyframes = new Keyframes();
    private final Moment always = new Moment(1, true);

    /** The moment of all that is constant, which lasts as long as the shot. */
    Moment always() {
        return always;
    }

    /** The latest frame of any key bound so far. */
    double lastKey() {
        return keyframes.lastKey();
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

    /** A list whose constant members are bound once, and which is itself constant if they all are. */
    <T> Varying<List<T>> all(List<Varying<T>> members) {
        Function<Moment, List<T>> list = moment ->
                List.copyOf(members.stream().map(member -> member.at(moment)).toList());
        return members.stream().allMatch(Varying::isConstant)
                ? new Varying.Constant<>(list.apply(always))
                : list::apply;
    }
}
