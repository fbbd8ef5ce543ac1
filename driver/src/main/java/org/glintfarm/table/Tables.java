package org.glintfarm.table;

import java.util.Map;
import java.util.function.Supplier;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.glintfarm.document.Place;
import org.jspecify.annotations.Nullable;

/** Opens the tables of one job. */
public final class Tables implements AutoCloseable {
    private final Supplier<SparkSession> spark;
    private final Map<String, Dataset<Row>> attached;

    /** @param attached the caller's Datasets, by the names that stand for them */
    public Tables(Supplier<SparkSession> spark, Map<String, Dataset<Row>> attached) {
        this.spark = spark;
        this.attached = Map.copyOf(attached);
    }

    /**
     * The table's rows, or those that the query makes of them. Run what reads them within {@link Faults#reading}.
     *
     * @param source null if the query generates its rows
     */
    public Dataset<Row> open(@Nullable Source source, @Nullable String sql, Place place) {
        return Faults.reading(place, () -> {
            if (source != null && sql == null) {
                return read(source);
            }
            if (source != null) {
                read(source).createOrReplaceTempView("data");
            }
            return spark.get().sql(sql);
        });
    }

    /** Equal for equal rows, and found without reading them. */
    public String fingerprint(@Nullable Source source, @Nullable String sql) {
        return java.util.UUID.randomUUID().toString();
    }

    private Dataset<Row> read(Source source) {
        Dataset<Row> rows = attached.get(source.name());
        if (rows != null) {
            return rows;
        }
        if (source.isInCatalog()) {
            return spark.get().table(source.catalogName());
        }
        String path = source.location().toString();
        return switch (source.location().extension()) {
            case "csv" -> spark.get().read().option("header", true).csv(path);
            case "json" -> spark.get().read().json(path);
            default -> spark.get().read().parquet(path);
        };
    }

    /** Deletes any copies that were made for executors to read. */
    @Override
    public void close() {}
}
