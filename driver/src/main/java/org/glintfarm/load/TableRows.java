package org.glintfarm.load;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Place;
import org.glintfarm.document.Value;
import org.glintfarm.load.TableReader.Kind;
import org.glintfarm.load.TableReader.Query;
import org.glintfarm.load.TableSummary.Slice;
import org.glintfarm.model.Model;
import org.glintfarm.storage.Location;

/** The table of an object that draws something for each row: its positions, colours and frames. */
final class TableRows {
    static final List<String> KEYS = List.of("table", "sql", "columns", "colorMap", "range", "renumber");

    private final ModelFiles files;
    private final Place place;
    private final TableReader.Table table;
    private final int width;
    private final BiFunction<Fields, TableSummary, RowColours> colours;
    private final Optional<TableFrames> frames;

    /** A table of which only the header has been read. Its first three columns are x, y and z. */
    record Opened(Query query, TableColumns columns) {}

    static boolean isNamedBy(Fields object) {
        return object.has("table") || object.has("sql");
    }

    /** @param roles those of the object's own type, which it selects before it goes on to the constructor */
    static Opened open(Fields object, ModelFiles files, String... roles) {
        Fields chosen = object.section("columns")
                .fields()
                .allow(Stream.concat(Stream.of("x", "y", "z", "r", "g", "b", "value", "frame"), Stream.of(roles))
                        .toArray(String[]::new));
        Optional<Value> name = object.find("table");
        Optional<Value> sql = object.find("sql");
        Location location = name.map(files::table).orElse(null);
        Query query = new Query(
                name.map(Value::text).orElse(null),
                location,
                sql.map(Value::text).orElse(null),
                sql.map(text -> text.node().place()).orElseGet(() -> Place.of(String.valueOf(location))));
        TableColumns columns = new TableColumns(files.tables().header(query), chosen, query.place());
        Stream.of("x", "y", "z").forEach(axis -> columns.select(columns.coordinate(axis), Kind.POSITION));
        return new Opened(query, columns);
    }

    TableRows(Fields object, Opened opened, ModelFiles files) {
        this.files = files;
        place = opened.query().place();
        TableColumns columns = opened.columns();
        colours = RowColours.select(object, columns);
        width = columns.selected().size();
        Optional<String> frame = columns.find("frame");
        table = files.tables()
                .select(opened.query(), new TableReader.Selection(columns.selected(), frame.orElse(null)));
        check(table.summary(), frame.isPresent());
        boolean renumber = object.flag("renumber", false);
        frames = frame.map(column -> new TableFrames(table.summary().frames(), renumber));
    }

    private void check(TableSummary summary, boolean hasFrames) {
        String skipped = String.format(
                Locale.ROOT,
                "skipped %,d %s with an empty or non-finite position%s, or a size of 0 or less",
                summary.skipped(),
                summary.skipped() == 1 ? "row" : "rows",
                hasFrames ? " or frame" : "");
        if (summary.frames().isEmpty()) {
            throw place.error(summary.skipped() == 0 ? "the table has no rows" : "nothing is left to draw: " + skipped);
        }
        if (summary.mostRows() > Model.MAX_PRIMITIVES) {
            throw place.error(
                    "a frame has " + summary.mostRows() + " rows, and may have at most " + Model.MAX_PRIMITIVES);
        }
        if (summary.skipped() > 0) {
            files.warn(place + ": " + skipped);
        }
    }

    TableReader.Table table() {
        return table;
    }

    /** How many numbers a row has. */
    int width() {
        return width;
    }

    RowColours colours(Fields now) {
        return colours.apply(now, table.summary());
    }

    /** What {@code binder} makes of the object's keys and the rows at each frame; empty at a frame without rows. */
    <T> Varying<Optional<T>> bind(Value object, Timeline timeline, BiFunction<Fields, Slice, Optional<T>> binder) {
        frames.ifPresent(own -> own.numbers().forEach(timeline::addTableFrame));
        AtomicBoolean warned = new AtomicBoolean();
        return timeline.bind(object, frames.isPresent(), (now, moment) -> {
            Optional<Slice> slice = frames.isPresent()
                    ? frames.get().at(moment.frame())
                    : Optional.of(table.summary().frames().get(0));
            if (slice.isEmpty() && !warned.getAndSet(true)) {
                files.warn(place + " has no rows for frame " + moment.frame() + "; its frames are "
                        + frames.orElseThrow() + ", and the key \"renumber\" counts them from 1");
            }
            return slice.flatMap(rows -> binder.apply(now.fields(), rows));
        });
    }
}
