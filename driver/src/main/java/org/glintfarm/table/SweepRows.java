package org.glintfarm.table;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.spark.sql.Row;
import org.glintfarm.document.Place;
import org.glintfarm.load.Shot;
import org.glintfarm.load.SweepRow;

/** Reads a table whose columns are named for the values of a scene that they set. */
public final class SweepRows {

    private static final int MOST_ROWS = 1_000_000;
    private static final Pattern LABEL = Pattern.compile("(?is)label|name|id|_.*");
    private static final Pattern TOTAL = Pattern.compile("(?i)\\s*(grand )?totals?:?\\s*");
    private static final Pattern PATH = Pattern.compile(
            "(?i)(" + String.join("|", Shot.SECTIONS) + ")(\\[\\d{1,9}]|\\[\"[^\"]*\"]|\\.[^.\\[\\]=]+)*+");

    /** Numbers with spaces between them, so that a comma within one can only be its decimal mark. */
    private static final Pattern SPACED_NUMBERS = Pattern.compile("[-+]?\\d++(,\\d++)?( ++[-+]?\\d++(,\\d++)?)++");

    private SweepRows() {}

    public static List<SweepRow> read(PackedTables tables, Source source) {
        Place place = Place.of(source.name());
        Cells table = Cells.read(tables, source, MOST_ROWS + 1);
        List<String> columns = table.columns().stream().map(String::strip).toList();
        checkColumns(columns, place);
        List<Row> found = table.rows();
        if (found.size() > MOST_ROWS) {
            throw place.error("a sweep may have at most a million rows");
        }
        List<SweepRow> rows = new ArrayList<>();
        for (Row cells : found) {
            Map<String, String> values = new LinkedHashMap<>();
            Map<String, String> labels = new LinkedHashMap<>();
            for (int index = 0; index < columns.size(); index++) {
                String column = columns.get(index);
                String cell = cells.isNullAt(index) ? "" : cells.getString(index);
                if (cell.isBlank()) {
                    continue;
                }
                if (LABEL.matcher(column).matches()) {
                    labels.put(column, cell);
                } else {
                    values.put(column, withDecimalPoints(cell.strip()));
                }
            }
            boolean isFence = values.isEmpty() && labels.containsValue("```");
            if (!isFence) {
                rows.add(new SweepRow(source.name(), rows.size() + 1, values, labels));
            }
        }
        checkEnd(rows, place);
        return rows;
    }

    private static void checkEnd(List<SweepRow> rows, Place place) {
        if (rows.isEmpty()) {
            throw place.error("the table has no rows");
        }
        if (rows.get(rows.size() - 1).labels().values().stream().anyMatch(TOTAL.asMatchPredicate())) {
            throw place.error(
                    "row " + rows.size() + " looks like a spreadsheet's totals; delete it, or change its label");
        }
    }

    /** A column that is neither a path nor marked as a label is most likely a slip, such as "fov" for "camera.fov". */
    private static void checkColumns(List<String> columns, Place place) {
        Set<String> seen = new HashSet<>();
        for (String column : columns) {
            if (!seen.add(column.toLowerCase(Locale.ROOT))) {
                throw place.error("two columns are named " + Place.quote(column));
            }
            if (!LABEL.matcher(column).matches() && !PATH.matcher(column).matches()) {
                throw place.error("column " + Place.quote(column) + " is not a path into a scene, such as camera.fov or"
                        + " lights[0].color; if it only labels the rows, name it " + Place.quote("_" + column));
            }
        }
        if (columns.stream().allMatch(LABEL.asMatchPredicate())) {
            throw place.error("no column is named for a value of the scene, such as camera.fov or lights[0].color");
        }
    }

    private static String withDecimalPoints(String cell) {
        return SPACED_NUMBERS.matcher(cell).matches() ? cell.replace(',', '.') : cell;
    }
}
