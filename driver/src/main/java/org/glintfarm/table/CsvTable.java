package org.glintfarm.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** CSV files as a Dataset. Nothing is read for that but the start of the first. */
final class CsvTable {
    private static final int SAMPLE_ROWS = 1000;

    /** A double would round a whole number this long, such as a catalogue's key. */
    private static final Pattern LONG_KEY = Pattern.compile("-?\\d{16,}");

    private CsvTable() {}

    /** @param typed whether a column that starts with mostly numbers holds doubles; any other holds text */
    static Dataset<Row> read(SparkSession spark, Listing listing, boolean typed) throws IOException {
        TextTable text = new TextTable(spark, listing);
        List<String> names;
        List<Row> sample = new ArrayList<>();
        try (CsvRows first = new CsvRows(text.firstFile(), listing.settings(), null)) {
            names = first.names();
            for (Row row = first.next(); row != null && sample.size() < SAMPLE_ROWS; row = first.next()) {
                sample.add(row);
            }
        }
        StructType schema = new StructType(names.stream()
                .map(name -> DataTypes.createStructField(name, DataTypes.StringType, true))
                .toArray(StructField[]::new));
        Dataset<Row> rows = spark.createDataFrame(
                text.records(CsvTable::isLineByLine, (slice, settings) -> new CsvRows(slice, settings, names)), schema);
        if (!typed) {
            return rows;
        }
        return rows.select(IntStream.range(0, names.size())
                .mapToObj(i -> isNumeric(sample, i)
                        ? Columns.parsed(names.get(i)).as(names.get(i))
                        : Columns.named(names.get(i)))
                .toArray(Column[]::new));
    }

    /** A cell that spans lines leaves a quote open on one. The head's last line is cut short. */
    private static boolean isLineByLine(String head) {
        return head.substring(0, head.lastIndexOf('\n') + 1)
                .lines()
                .allMatch(line -> line.chars().filter(c -> c == '"').count() % 2 == 0);
    }

    private static boolean isNumeric(List<Row> sample, int column) {
        List<String> cells = sample.stream()
                .map(row -> row.getString(column))
                .filter(cell -> !Numbers.isMissing(cell))
                .toList();
        return !cells.isEmpty()
                && 2 * cells.stream().filter(Numbers::isNumber).count() >= cells.size()
                && cells.stream().noneMatch(LONG_KEY.asMatchPredicate());
    }
}
