package org.glintfarm.load;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Value;
import org.glintfarm.load.TableReader.Kind;
import org.glintfarm.model.VertexColours;

/** How a table's rows get their colours. */
sealed interface RowColours {
    /** Of a row whose cell is empty. */
    float GREY = 0.5f;

    /** Linear r g b for each row, or nothing. */
    float[] of(float[] rows, int width);

    /** Selects the columns. The result binds the object's keys as they are at a frame. */
    static BiFunction<Fields, TableSummary, RowColours> select(Fields object, TableColumns columns) {
        if (object.has("colorMap") || object.has("range") || columns.isChosen("value")) {
            int value = columns.select(columns.require("value"), Kind.OTHER);
            return (now, summary) -> Mapped.bind(now, value, summary);
        }
        // A lone "r" or "b" is something else, such as a distance or a latitude.
        boolean has = areIn(columns) || Stream.of("r", "g", "b").anyMatch(columns::isChosen);
        RowColours own = has
                ? new Own(Stream.of("r", "g", "b")
                        .map(channel -> columns.select(columns.require(channel), Kind.OTHER))
                        .toList())
                : new Own(List.of());
        return (now, summary) -> own;
    }

    static boolean areIn(TableColumns columns) {
        return Stream.of("r", "g", "b")
                .allMatch(channel -> columns.find(channel).isPresent());
    }

    /** From three columns, or from none. */
    record Own(List<Integer> channels) implements RowColours {
        @Override
        public float[] of(float[] rows, int width) {
            int[] from = channels.stream().mapToInt(Integer::intValue).toArray();
            float[] colours = new float[rows.length / width * from.length];
            for (int row = 0, at = 0; at < colours.length; row += width) {
                for (int column : from) {
                    colours[at++] = rows[row + column];
                }
            }
            VertexColours.decodeFractions(colours);
            for (int row = 0, at = 0; at < colours.length; row += width) {
                for (int column : from) {
                    colours[at] = Float.isNaN(rows[row + column]) ? GREY : colours[at];
                    at++;
                }
            }
            return colours;
        }
    }

    /** From a column whose values {@code first} and {@code last} are the map's ends. */
    record Mapped(int column, ColourMap map, double first, double last) implements RowColours {
        private static Mapped bind(Fields object, int column, TableSummary summary) {
            ColourMap map = ColourMap.bind(object.get("colorMap", "viridis"));
            if (!object.has("range")) {
                return new Mapped(column, map, summary.low(column), summary.high(column));
            }
            List<Value> ends = object.get("range").tuple(2, "[first, last]");
            return new Mapped(column, map, ends.get(0).number(), ends.get(1).number());
        }

        @Override
        public float[] of(float[] rows, int width) {
            float[] colours = new float[rows.length / width * 3];
            for (int from = column, at = 0; at < colours.length; from += width, at += 3) {
                float value = rows[from];
                if (Float.isNaN(value)) {
                    Arrays.fill(colours, at, at + 3, GREY);
                } else {
                    map.into(first == last && value == first ? 0.5 : (value - first) / (last - first), colours, at);
                }
            }
            return colours;
        }
    }
}
