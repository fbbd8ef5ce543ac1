package org.glintfarm.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.glintfarm.document.Document;
import org.glintfarm.load.BuiltScenes;
import org.glintfarm.load.ModelOptions;
import org.glintfarm.load.ShotOptions;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Scene;
import org.glintfarm.storage.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * What to render and where to put it: the options of {@code glintfarm render}. Files are paths or Hadoop URIs.
 *
 * @param tables those that the scene may name in place of a file
 * @param output null for a name under {@code renders/}
 * @param overrides each as {@code PATH=VALUE}
 * @param sweep a table with a row of further overrides for each image: a file, or the name of one of {@code tables}
 * @param frames as {@code --frames} takes them; null for the scene's own
 * @param tile the edge of a tile in pixels, or 0 to size tiles by their cost
 * @param dpi pixels per inch in print, or 0 to leave that unsaid
 */
public record RenderRequest(
        SceneSource source,
        Map<String, Dataset<Row>> tables,
        @Nullable String output,
        ShotOptions options,
        ModelOptions model,
        List<String> overrides,
        @Nullable String sweep,
        @Nullable String frames,
        int tile,
        @Nullable Region crop,
        double dpi,
        boolean force,
        @Nullable String report) {

    public RenderRequest {
        tables = Map.copyOf(tables);
        overrides = List.copyOf(overrides);
        if (tile < 0 || options.turntable() < 0 || !(dpi >= 0 && dpi <= 1e6)) {
            throw new BadInputException("--tile, --turntable and --dpi can't be negative, nor --dpi over a million");
        }
    }

    /** A scene's file, a bare model, or a bare table: a file, one of the catalog, or one that is attached. */
    public static Builder of(String scene) {
        return new Builder(new SceneSource.Named(scene));
    }

    /** The rows as a bare table. */
    public static Builder ofRows(Dataset<Row> rows) {
        return of("rows").table("rows", rows);
    }

    /** A scene in JSON or XML, whose file names are relative to the working directory. */
    public static Builder ofText(String text) {
        return ofText(text, "scene");
    }

    /** Likewise, as if this file held it. The file need not exist. */
    public static Builder ofText(String text, String file) {
        return new Builder(new SceneSource.Text(file, text));
    }

    public static Builder ofDocument(Document document) {
        return new Builder(new SceneSource.Edited(document));
    }

    public static Builder ofScene(Scene scene) {
        return ofScenes(1, 1, frame -> scene);
    }

    /** Frames 1 to {@code count}. The maker may be asked for a frame more than once, by one thread at a time. */
    public static Builder ofScenes(int count, double fps, IntFunction<Scene> maker) {
        return new Builder(new SceneSource.Built(new BuiltScenes(count, fps, maker)));
    }

    public String scene() {
        return source.name();
    }

    RenderRequest writingTo(String file) {
        return new RenderRequest(
                source, tables, file, options, model, overrides, sweep, frames, tile, crop, dpi, force, report);
    }

    /** Null and zero leave an option at its default. */
    public static final class Builder {
        private final SceneSource source;
        private final Map<String, Dataset<Row>> tables = new HashMap<>();
        private final List<String> overrides = new ArrayList<>();
        private @Nullable String output;
        private ModelOptions model = ModelOptions.NONE;
        private int width;
        private int height;
        private int samples;
        private int turntable;
        private @Nullable String sweep;
        private @Nullable String frames;
        private int tile;
        private @Nullable Region crop;
        private double dpi;
        private boolean force;
        private @Nullable String report;

        private Builder(SceneSource source) {
            this.source = source;
        }

        /** Makes these rows what the scene's {@code "table": NAME} stands for. */
        public Builder table(String name, Dataset<Row> rows) {
            tables.put(name, rows);
            return this;
        }

        public Builder output(@Nullable String output) {
            this.output = output;
            return this;
        }

        public Builder size(int width, int height) {
            this.width = width;
            this.height = height;
            return this;
        }

        public Builder samples(int samples) {
            this.samples = samples;
            return this;
        }

        public Builder turntable(int turntable) {
            this.turntable = turntable;
            return this;
        }

        public Builder model(ModelOptions model) {
            this.model = model;
            return this;
        }

        /** Adds one {@code PATH=VALUE}. */
        public Builder set(String override) {
            overrides.add(override);
            return this;
        }

        /** Renders an image for each row of this table, whose columns are named as {@link #set} names values. */
        public Builder sweep(@Nullable String table) {
            this.sweep = table;
            return this;
        }

        public Builder sweepRows(Dataset<Row> rows) {
            return table("sweep", rows).sweep("sweep");
        }

        public Builder frames(@Nullable String frames) {
            this.frames = frames;
            return this;
        }

        public Builder tile(int tile) {
            this.tile = tile;
            return this;
        }

        public Builder crop(@Nullable Region crop) {
            this.crop = crop;
            return this;
        }

        public Builder dpi(double dpi) {
            this.dpi = dpi;
            return this;
        }

        public Builder force(boolean force) {
            this.force = force;
            return this;
        }

        public Builder report(@Nullable String report) {
            this.report = report;
            return this;
        }

        public RenderRequest build() {
            ShotOptions options = new ShotOptions(width, height, samples, turntable);
            return new RenderRequest(
                    source, tables, output, options, model, overrides, sweep, frames, tile, crop, dpi, force, report);
        }
    }
}
