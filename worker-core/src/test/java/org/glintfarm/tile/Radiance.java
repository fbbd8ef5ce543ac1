package org.glintfarm.tile;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.glintfarm.light.Strategy;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Scene;

/** A whole frame in linear light. */
record Radiance(Region frame, FloatBuffer rgb) {

    static Radiance of(Scene scene) {
        return of(scene, Strategy.BOTH);
    }

    static Radiance of(Scene scene, Strategy strategy) {
        Tile tile = new Stage(scene, strategy).render(scene.picture().whole(), PixelFormat.RGB_FLOAT, () -> false);
        return new Radiance(
                tile.region(),
                ByteBuffer.wrap(tile.pixels()).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer());
    }

    double mean() {
        return mean(frame);
    }

    /** Over all three channels. */
    double mean(Region region) {
        return IntStream.range(region.y(), region.bottom())
                .map(y -> y * frame.width())
                .flatMap(row -> IntStream.range(3 * (row + region.x()), 3 * (row + region.right())))
                .mapToDouble(rgb::get)
                .average()
                .orElseThrow();
    }

    double brightest() {
        return values().max().orElseThrow();
    }

    private DoubleStream values() {
        return IntStream.range(0, rgb.limit()).mapToDouble(rgb::get);
    }

    /** The standard deviation of the values, as a share of their mean. */
    double unevenness() {
        double mean = mean();
        return Math.sqrt(
                values().map(value -> Math.pow(value / mean - 1, 2)).average().orElseThrow());
    }
}
