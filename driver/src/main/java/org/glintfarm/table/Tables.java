package org.glintfarm.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.glintfarm.document.Place;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.IoFailure;
import org.jspecify.annotations.Nullable;

/** Opens the tables of one job. */
public final class Tables implements AutoCloseable {
    private final Supplier<SparkSession> spark;
    private final Map<String, Dataset<Row>> attached;
    private final Staging staging = new Staging();
    private final String job = UUID.randomUUID().toString();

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
            if (sql == null) {
                return read(requireNonNull(source), /* forQuery= */ false, place);
            }
            Dataset<Row> data = source == null ? null : read(source, /* forQuery= */ true, place);
            return Query.run(data == null ? spark.get() : data.sparkSession(), sql, data, place);
        });
    }

    /**
     * Stays the same from job to job while the rows do, and reads none of them. Only a catalog's table starts Spark
     * SQL. Rows that can't be told by their files, such as an attached Dataset's, count as new in each job.
     */
    public String fingerprint(@Nullable Source source, @Nullable String sql) {
        List<String> stamps = source == null ? List.of() : stampsOf(source);
        return UUID.nameUUIDFromBytes((stamps + "\n" + sql).getBytes(UTF_8)).toString();
    }

    private List<String> stampsOf(Source source) {
        List<String> onlyNow = List.of(job, source.name());
        if (attached.containsKey(source.name())) {
            return onlyNow;
        }
        if (source.isInCatalog()) {
            Configuration settings = source.location().storage().configuration();
            return CatalogFiles.stamps(open(source, null, Place.of(source.name())), settings)
                    .orElse(onlyNow);
        }
        return Listing.of(source.location()).files().stream()
                .map(Listing::stamp)
                .toList();
    }

    private Dataset<Row> read(Source source, boolean forQuery, Place place) {
        Dataset<Row> rows = attached.get(source.name());
        if (rows != null) {
            return rows;
        }
        if (source.isInCatalog()) {
            return spark.get().table(source.catalogName());
        }
        try {
            return read(Listing.of(source.location()), forQuery);
        } catch (IOException e) {
            throw Faults.at(place, source.location() + ": cannot read: " + IoFailure.reason(e), e);
        } catch (BadInputException e) {
            throw Faults.at(place, String.valueOf(e.getMessage()), e);
        }
    }

    private Dataset<Row> read(Listing files, boolean forQuery) throws IOException {
        SparkSession session = spark.get();
        boolean inReach = session.sparkContext().isLocal() || TextTable.travelsWithTasks(session, files);
        Listing listing = inReach ? files : staging.share(files);
        return switch (listing.format()) {
            case CSV -> CsvTable.read(session, listing, forQuery);
            case JSON -> JsonRows.read(session, listing);
            case PARQUET ->
                session.read()
                        .option("basePath", listing.base().toString())
                        .parquet(listing.files().stream()
                                .map(file -> Listing.literal(file.getPath()))
                                .toArray(String[]::new));
        };
    }

    /** Deletes any copies that were made for executors to read. */
    @Override
    public void close() {
        staging.close();
    }
}
