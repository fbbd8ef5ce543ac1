package org.glintfarm.api;

import java.util.ArrayList;
import java.util.List;
import org.glintfarm.load.ModelOptions;
import org.glintfarm.load.ShotOptions;
import org.glintfarm.scene.Region;
import org.glintfarm.storage.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * What to render and where to put it: the options of {@code glintfarm render}. Files are paths or Hadoop URIs.
 *
 * @param output null for a name under {@code renders/}
 * @param overrides each as {@code PATH=VALUE}
 * @param frames as {@code --frames} takes them; null for the scene's own
 * @param tile the edge of a tile in pixels, or 0 to size tiles by their cost
 * @param dpi pixels per inch in print, or 0 to leave that unsaid
 */
public record RenderRequest(
        String scene,
        @Nullable String output,
        ShotOptions options,
        ModelOptions model,
        List<String> overrides,
        @Nullable String frames,
        int tile,
        @Nullable Region crop,
        double dpi,
        boolean force,
        @Nullable String report) {

    public RenderRequest {
        overrides = List.copyOf(overrides);
        if (tile < 0 || options.turntable() < 0 || !(dpi >= 0 && dpi <= 1e6)) {
            throw new BadInputException("--tile, --turntable and --dpi can't be negative, nor --dpi over a million");
        }
    }

    public static Builder of(String scene) {
        return new Builder(scene);
    }

    /** Null and zero leave an option at its default. */
    public static final class Builder {
        private final String scene;
        private final List<String> overrides = new ArrayList<>();
        private @Nullable String output;
        private ModelOptions model = ModelOptions.NONE;
        private int width;
        private int height;
        private int samples;
        private int turntable;
        private @Nullable String frames;
        private int tile;
        private @Nullable Region crop;
        private double dpi;
        private boolean force;
        private @Nullable String report;

        private Builder(String scene) {
            this.scene = scene;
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
            return new RenderRequest(scene, output, options, model, overrides, frames, tile, crop, dpi, force, report);
        }
    }
}
