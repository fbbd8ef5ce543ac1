package org.glintfarm.table;

import static org.apache.spark.sql.functions.udf;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.glintfarm.document.Place;
import org.jspecify.annotations.Nullable;

/** Finds a table's columns whatever their letter case. */
public final class Columns {
    private static final int MOST_LISTED = 20;

    private Columns() {}

    /** The column's name as the table spells it. */
    public static Optional<String> find(Dataset<Row> rows, String name, Place place) {
        List<String> matches = Stream.of(rows.columns())
                .filter(column -> column.strip().equalsIgnoreCase(name))
                .toList();
        if (matches.size() > 1) {
            throw place.error(matches.size() + " columns are named " + Place.quote(name));
        }
        return matches.stream().findFirst();
    }

    /** The column as doubles, null where a cell is empty. Other text fails whatever reads it: see {@link Faults}. */
    public static Column number(Dataset<Row> rows, String name, Place place) {
        String found = find(rows, name, place)
                .orElseThrow(() ->
                        place.error("no column " + Place.quote(name) + " among " + list(List.of(rows.columns()))));
        DataType type = rows.schema().apply(found).dataType();
        if (type.equals(DataTypes.StringType)) {
            return parsed(found);
        }
        if (type instanceof NumericType || type.equals(DataTypes.NullType)) {
            return named(found).cast(DataTypes.DoubleType);
        }
        throw place.error("column " + Place.quote(found) + " holds " + type.simpleString() + ", not numbers");
    }

    /** A column of text as doubles. */
    static Column parsed(String name) {
        UDF1<String, @Nullable Double> parse = text -> Numbers.parse(text, name);
        return udf(parse, DataTypes.DoubleType).apply(named(name));
    }

    /** For a message. */
    static String list(List<String> names) {
        String shown = names.stream().limit(MOST_LISTED).map(Place::quote).collect(Collectors.joining(", "));
        return names.isEmpty() ? "none" : names.size() > MOST_LISTED ? shown + ", ..." : shown;
    }

    /** The column of exactly this name, in which a dot is only a dot. */
    public static Column named(String name) {
        return functions.col('`' + name.replace("`", "``") + '`');
    }
}
