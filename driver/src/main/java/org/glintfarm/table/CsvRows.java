package org.glintfarm.table;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.glintfarm.document.Place;
import org.glintfarm.storage.BadInputException;
import org.jspecify.annotations.Nullable;

/** A slice of a CSV file as rows of text, null where a cell is empty. */
final class CsvRows implements TextTable.Records<Row> {
    private final Slice slice;
    private final CsvLayout layout;
    private final List<String> names;
    private final int[] places;
    private final CsvLines lines;

    /** @param columns the table's, which this file may have in another order; null to take this file's */
    CsvRows(Slice slice, Configuration settings, @Nullable List<String> columns) throws IOException {
        this.slice = slice;
        layout = CsvLayout.of(slice.head(settings), slice.name());
        names = new ArrayList<>(layout.names());
        names.addAll(slice.labels().keySet());

        List<String> own = folded(names);
        List<String> wanted = columns == null ? own : folded(columns);
        for (String name : own) {
            if (own.indexOf(name) != own.lastIndexOf(name)) {
                throw new BadInputException(slice.name() + ": two columns are named " + Place.quote(name));
            }
        }
        if (!Set.copyOf(own).equals(Set.copyOf(wanted))) {
            throw new BadInputException(slice.name() + ": has the columns " + Columns.list(names)
                    + ", but the table's first file has " + Columns.list(wanted));
        }
        places = own.stream().mapToInt(wanted::indexOf).toArray();

        lines = new CsvLines(slice.open(settings), layout.separator());
        for (int row = 0; slice.start() == 0 && row < layout.headerRows(); row++) {
            var unused = lines.next();
        }
    }

    private static List<String> folded(List<String> names) {
        return names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    }

    List<String> names() {
        return List.copyOf(names);
    }

    @Override
    public @Nullable Row next() throws IOException {
        List<String> cells;
        try {
            cells = lines.next();
        } catch (JsonProcessingException e) {
            throw slice.error(lines.line(), "a quote is not closed, or text follows it");
        }
        if (cells.isEmpty()) {
            return null;
        }
        int column = layout.names().size();
        if (cells.size() > column) {
            throw slice.error(lines.line(), cells.size() + " cells, but the header names " + column + " columns");
        }
        @Nullable Object[] row = new Object[places.length];
        for (int i = 0; i < cells.size(); i++) {
            row[places[i]] = valueOf(cells.get(i));
        }
        for (String label : slice.labels().values()) {
            row[places[column++]] = label;
        }
        return RowFactory.create(row);
    }

    private @Nullable String valueOf(String cell) {
        if (layout.mark().isAmbiguous(cell)) {
            throw slice.error(
                    lines.line(),
                    Place.quote(cell) + " is unclear among decimal commas; write it without a thousands separator");
        }
        return cell.isEmpty() ? null : layout.mark().withPoint(cell);
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
