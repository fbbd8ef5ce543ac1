package org.glintfarm.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.glintfarm.document.Place;
import org.glintfarm.storage.BadInputException;

/** The first rows of a table, on the driver, as text. Arrays, maps and structs are spelled as JSON. */
record Cells(List<String> columns, List<Row> rows) {

    static Cells read(PackedTables tables, Source source, int limit) {
        boolean isFile = !tables.isAttached(source.name()) && !source.isInCatalog();
        return (isFile ? ofCsvFile(source, limit) : Optional.<Cells>empty())
                .orElseGet(() -> throughSpark(tables.tables(), source, limit));
    }

    /** Starting Spark SQL would cost as much as hundreds of small images. Empty unless the source is one CSV file. */
    private static Optional<Cells> ofCsvFile(Source source, int limit) {
        Listing listing = Listing.of(source.location());
        if (listing.format() != Format.CSV || listing.files().size() > 1) {
            return Optional.empty();
        }
        FileStatus file = listing.files().get(0);
        Slice whole = new Slice(
                listing.nameOf(file), file.getPath(), file.getLen(), 0, file.getLen(), listing.labelsOf(file), null);
        try (CsvRows csv = new CsvRows(whole, listing.settings(), null)) {
            List<Row> rows = new ArrayList<>();
            for (Row row = csv.next(); row != null && rows.size() < limit; row = csv.next()) {
                rows.add(row);
            }
            return Optional.of(new Cells(csv.names(), rows));
        } catch (IOException e) {
            throw BadInputException.unreadable(source.location(), e);
        }
    }

    private static Cells throughSpark(Tables tables, Source source, int limit) {
        Place place = Place.of(source.name());
        Dataset<Row> table = tables.open(source, null, place);
        Column[] spelled =
                Stream.of(table.schema().fields()).map(Cells::spelled).toArray(Column[]::new);
        return new Cells(
                List.of(table.columns()),
                Faults.reading(place, () -> table.select(spelled).takeAsList(limit)));
    }

    private static Column spelled(StructField field) {
        DataType type = field.dataType();
        Column column = Columns.named(field.name());
        return type instanceof ArrayType || type instanceof MapType || type instanceof StructType
                ? functions.to_json(column)
                : column.cast("string");
    }
}
