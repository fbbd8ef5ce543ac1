package org.glintfarm.table;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.glintfarm.load.TableReader;
import org.glintfarm.load.TableSummary;
import org.glintfarm.scene.Digest;
import org.glintfarm.storage.Location;
import org.jspecify.annotations.Nullable;

/** Reads the geometry of one job's tables through Spark SQL, which starts only for what the {@link Notes} don't say. */
public final class PackedTables implements TableReader, AutoCloseable {
    /** Goes up with each change to what a summary holds, or to the order of rows. */
    private static final int VERSION = 1;

    private final Supplier<Tables> opener;
    private final Set<String> attached;
    private final Notes notes = new Notes();
    private final Map<Name, String> fingerprints = new HashMap<>();
    private final Map<String, Dataset<Row>> opened = new HashMap<>();
    private final Map<String, Store> stores = new ConcurrentHashMap<>();
    private volatile @Nullable Tables tables;
    private @Nullable Location earlierNotes;

    private record Name(@Nullable Source source, @Nullable String sql) {
        static Name of(Query query) {
            return new Name(
                    query.table() == null || query.location() == null
                            ? null
                            : new Source(query.table(), query.location()),
                    query.sql());
        }
    }

    /** @param opener called when the first table is met */
    public PackedTables(Supplier<Tables> opener, Set<String> attached) {
        this.attached = Set.copyOf(attached);
        this.opener = opener;
    }

    /** Believes what {@link #keepNotes} wrote there, of tables that have not changed since. */
    public synchronized void recallNotes(Location file) {
        earlierNotes = file;
    }

    /** Writes nothing unless a table was scanned. */
    public synchronized void keepNotes(Location file) throws IOException {
        notes.keep(file);
    }

    @Override
    public boolean isAttached(String name) {
        return attached.contains(name);
    }

    @Override
    public synchronized List<String> header(Query query) {
        return notes.header(fingerprint(query), () -> List.of(open(query).columns()));
    }

    @Override
    public synchronized Table select(Query query, Selection selection) {
        String fingerprint =
                Digest.of(VERSION, fingerprint(query), selection.columns(), requireNonNullElse(selection.frame(), ""));
        Supplier<Store> store = () -> store(fingerprint, query, selection);
        return new Selected(
                fingerprint, notes.summary(fingerprint, () -> store.get().summary()), store);
    }

    private record Selected(String fingerprint, TableSummary summary, Supplier<Store> store) implements Table {
        @Override
        public float[] rows(double frame) {
            return store.get().rows(frame);
        }
    }

    private synchronized Store store(String fingerprint, Query query, Selection selection) {
        return stores.computeIfAbsent(fingerprint, unused -> new Store(open(query), selection, query.place()));
    }

    private Dataset<Row> open(Query query) {
        return opened.computeIfAbsent(
                fingerprint(query), unused -> tables().open(Name.of(query).source(), query.sql(), query.place()));
    }

    private String fingerprint(Query query) {
        return fingerprints.computeIfAbsent(Name.of(query), name -> tables().fingerprint(name.source(), name.sql()));
    }

    /** For the job's other tables too, such as a sweep's. */
    public synchronized Tables tables() {
        if (tables == null) {
            tables = opener.get();
            if (earlierNotes != null) {
                notes.recall(earlierNotes);
            }
        }
        return tables;
    }

    /** Does not wait for a scan that is under way. */
    @Override
    public void close() {
        // A cancelled job closes this on an interrupted thread, where Spark would delete nothing.
        boolean interrupted = Thread.interrupted();
        try {
            stores.values().forEach(Store::close);
            Tables open = tables;
            if (open != null) {
                open.close();
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
