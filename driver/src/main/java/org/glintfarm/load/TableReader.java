package org.glintfarm.load;

import java.io.Serializable;
import java.util.List;
import org.glintfarm.document.Place;
import org.glintfarm.storage.Location;
import org.jspecify.annotations.Nullable;

/** How a shot gets the numbers in a table. */
public interface TableReader {
    /** For shots that are opened without Spark. */
    TableReader NONE = new TableReader() {
        @Override
        public List<String> header(Query query) {
            throw query.place().error("tables can't be read here");
        }

        @Override
        public Table select(Query query, Selection selection) {
            throw query.place().error("tables can't be read here");
        }
    };

    /** Whether the name stands for rows that the caller has given. */
    default boolean isAttached(String name) {
        return false;
    }

    /** The names of the columns. */
    List<String> header(Query query);

    Table select(Query query, Selection selection);

    /**
     * A table, a query over it, or a query alone.
     *
     * @param table as the user wrote it
     * @param location that name taken as a file's
     * @param place what messages about the rows name
     */
    record Query(
            @Nullable String table,
            @Nullable Location location,
            @Nullable String sql,
            Place place) {}

    /** What a cell must hold for its row to be drawn. */
    enum Kind {
        /** A number within a scene's limits. */
        POSITION,
        /** The same and above 0, or nothing. */
        SIZE,
        /** Anything; what is not such a number counts as nothing. */
        OTHER
    }

    record Column(String name, Kind kind) implements Serializable {}

    /** The {@code frame} column divides the rows into frames; without one, all are in frame 0. */
    record Selection(List<Column> columns, @Nullable String frame) {}

    /** Some columns of a table. */
    interface Table {
        /** Changes when the rows do. */
        String fingerprint();

        TableSummary summary();

        /**
         * A frame's rows, one after the other, with NaN for an empty cell. Their order follows from their values, not
         * from how they are stored. The caller may change the array.
         */
        float[] rows(double frame);
    }
}
