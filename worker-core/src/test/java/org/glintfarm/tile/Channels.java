package org.glintfarm.tile;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.glintfarm.scene.Pass;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Scene;

/** A whole frame in floats, with {@code count} channels to a pixel: the colour's three, then alpha or passes. */
record Channels(FloatBuffer values, int count) {
    static Channels alpha(Scene scene) {
        return of(scene, new PixelFormat(PixelFormat.Depth.FLOAT, true, List.of()));
    }

    static Channels passes(Scene scene, List<Pass> passes) {
        return of(scene, new PixelFormat(PixelFormat.Depth.FLOAT, false, passes));
    }

    private static Channels of(Scene scene, PixelFormat format) {
        Tile tile = Stage.of(scene).render(scene.picture().whole(), format, () -> false);
        return new Channels(
                ByteBuffer.wrap(tile.pixels()).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer(),
                format.channels().size());
    }

    double[] all(int channel) {
        return IntStream.range(0, values.limit() / count)
                .mapToDouble(pixel -> values.get(pixel * count + channel))
                .toArray();
    }

    double mean(int channel) {
        return Arrays.stream(all(channel)).average().orElseThrow();
    }
}
