package org.glintfarm.farm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glintfarm.scene.Layer;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.Shape;
import org.junit.jupiter.api.Test;

class BatchesTest {
    private static Particles fortyMegabytes(int seed) {
        float[] spheres = new float[10 << 20];
        spheres[0] = seed;
        return new Particles(spheres, new float[0]);
    }

    private static List<Integer> sizes(int frames, IntFunction<Shape> moving) {
        Batches batches = Batches.of(
                IntStream.range(0, frames).toArray(),
                number -> BroadcastShipperTest.frame(
                        number, Layer.EMPTY, BroadcastShipperTest.layerOf(moving.apply(number))));
        return Stream.generate(batches::next)
                .takeWhile(batch -> !batch.isEmpty())
                .map(batch -> batch.frames().size())
                .toList();
    }

    @Test
    void aLargeAssetThatEveryFrameMovesCountsOnce() {
        Particles shared = fortyMegabytes(1);
        assertThat(sizes(100, number -> shared)).containsExactly(1, 64, 35);
    }

    @Test
    void framesWithLargeAssetsOfTheirOwnGoOneByOne() {
        assertThat(sizes(3, BatchesTest::fortyMegabytes)).containsExactly(1, 1, 1);
    }
}
