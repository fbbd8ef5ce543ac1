package org.glintfarm.document;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.glintfarm.document.Node.Entry;
import org.glintfarm.document.Node.Items;
import org.glintfarm.document.Node.Mapping;
import org.glintfarm.document.Node.Numeral;
import org.jspecify.annotations.Nullable;

/** Turns a tree with keyframes into the plain tree of each frame, so that nothing else needs to know of them. */
public final class Keyframes {
    private double lastKey = Double.NEGATIVE_INFINITY;

    /** The latest frame of any key met so far. */
    public double lastKey() {
        return lastKey;
    }

    /** The node at each frame; null if it holds no keyframes. */
    public @Nullable IntFunction<Node> compile(Node node) {
        if (node instanceof Items list) {
            IntFunction<List<Node>> items = compileAll(list.items());
            return items == null ? null : frame -> new Items(list.place(), items.apply(frame));
        }
        if (!(node instanceof Mapping mapping)) {
            return null;
        }
        if (mapping.get("keys") != null || mapping.get("interpolation") != null) {
            return track(new Fields("keyframes", mapping).allow("keys", "interpolation"));
        }
        List<Entry> entries = mapping.entries();
        IntFunction<List<Node>> values =
                compileAll(entries.stream().map(Entry::value).toList());
        if (values == null) {
            return null;
        }
        return frame -> {
            Iterator<Node> now = values.apply(frame).iterator();
            return new Mapping(
                    mapping.place(),
                    entries.stream().map(entry -> entry.holding(now.next())).toList());
        };
    }

    private @Nullable IntFunction<List<Node>> compileAll(List<Node> nodes) {
        Map<Integer, IntFunction<Node>> changing = new HashMap<>();
        for (int index = 0; index < nodes.size(); index++) {
            IntFunction<Node> compiled = compile(nodes.get(index));
            if (compiled != null) {
                changing.put(index, compiled);
            }
        }
        if (changing.isEmpty()) {
            return null;
        }
        return frame -> {
            List<Node> now = new ArrayList<>(nodes);
            changing.forEach((index, compiled) -> now.set(index, compiled.apply(frame)));
            return now;
        };
    }

    private IntFunction<Node> track(Fields track) {
        String interpolation = track.get("interpolation", "linear").word("linear", "step", "smooth");
        NavigableMap<Double, Value> keys = new TreeMap<>();
        for (Value item : track.get("keys").items("keyframe")) {
            Fields key = item.fields().allow("frame", "value");
            double frame = key.get("frame").number() + 0.0; // adding zero turns -0 into 0
            if (keys.put(frame, key.get("value")) != null) {
                throw key.error("frame " + Numeral.spell(frame) + " has two keys");
            }
        }
        if (keys.isEmpty()) {
            throw track.error("keys must hold at least one keyframe");
        }
        lastKey = Math.max(lastKey, keys.lastKey());
        double[] frames =
                keys.keySet().stream().mapToDouble(Double::doubleValue).toArray();
        return blend(
                track.mapping().place(),
                List.copyOf(keys.values()),
                values -> new Curve(frames, values, interpolation));
    }

    /** Gives each number of the keys' values its own curve. A lone number among triples stands for all three. */
    private static IntFunction<Node> blend(Place place, List<Value> values, Function<double[], Curve> curves) {
        Optional<Value> list =
                values.stream().filter(value -> value.node() instanceof Items).findFirst();
        if (list.isEmpty()) {
            Curve curve =
                    curves.apply(values.stream().mapToDouble(Value::number).toArray());
            return frame -> new Numeral(place, curve.at(frame), true);
        }
        int length = list.get().items("value").size();
        boolean isTriple = length == 3 && ((Items) list.get().node()).isVector();
        List<List<Value>> rows = values.stream()
                .map(value -> isTriple && value.node() instanceof Numeral
                        ? Collections.nCopies(length, value)
                        : value.tuple(length, "a list of " + length + " like the other keys'"))
                .toList();
        List<IntFunction<Node>> parts = IntStream.range(0, length)
                .mapToObj(index ->
                        blend(place, rows.stream().map(row -> row.get(index)).toList(), curves))
                .toList();
        return frame ->
                new Items(place, parts.stream().map(part -> part.apply(frame)).toList());
    }
}
