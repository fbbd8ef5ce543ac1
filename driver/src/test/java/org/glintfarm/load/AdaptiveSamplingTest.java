package org.glintfarm.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.glintfarm.document.Document;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.tile.Tile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdaptiveSamplingTest {
    private static Tile render(Document document, String... changes) {
        for (String change : changes) {
            document = document.with(change);
        }
        return Pictures.render(Shot.of(document, ShotOptions.NONE).scene(1));
    }

    private static double level(Tile tile, int at) {
        return Byte.toUnsignedInt(tile.pixels()[at]);
    }

    private static double squaredError(Tile tile, Tile reference) {
        return IntStream.range(0, tile.pixels().length)
                .mapToDouble(at -> Math.pow(level(tile, at) - level(reference, at), 2))
                .sum();
    }

    private static double brightness(Tile tile) {
        return IntStream.range(0, tile.pixels().length)
                .mapToDouble(at -> level(tile, at))
                .sum();
    }

    @Test
    void evenSamplingIsNoisierWithTwiceTheWork() {
        Document caustics = Document.read(SceneFolder.locate(Pictures.SAMPLES.resolve("caustics.json")))
                .with("image={\"width\": 128, \"height\": 72}");
        Tile reference = render(caustics, "render.noise=0", "render.samples=1024", "render.seed=1");
        Tile adaptive = render(caustics, "render.noise=0.01", "render.samples=256");
        Tile trial = render(caustics, "render.noise=0", "render.samples=16");
        Tile even =
                render(caustics, "render.noise=0", "render.samples=" + (2 * 16 * adaptive.work() / trial.work() + 1));
        assertThat(squaredError(adaptive, reference)).isLessThan(squaredError(even, reference));
    }

    /** Each speck covers a thousandth of a pixel, and there are a few in each block. */
    @Test
    void blocksThatFewSamplesLightKeepTheirBrightness(@TempDir Path folder) {
        String specks = IntStream.range(0, 32 * 32)
                .mapToObj(at -> "{'type': 'sphere', 'center': [%d, %d, 0], 'radius': 0.02}"
                        .formatted(at % 32 * 2 - 31, at / 32 * 2 - 31))
                .toList()
                .toString();
        Document stars = new SceneFolder(folder).json("""
                {'image': {'width': 64, 'height': 64, 'encoding': 'linear'},
                 'camera': {'position': [0.5, 0.5, 1000], 'direction': [0, 0, -1], 'focal': 1000, 'window': [-32, 32, -32, 32]},
                 'objects': [{'type': 'group', 'objects': %s, 'material': {'type': 'matte', 'emission': 20}}]}
                """.formatted(specks));
        assertThat(brightness(render(stars, "render.noise=0.005")))
                .isCloseTo(brightness(render(stars, "render.samples=1024")), withinPercentage(10));
    }
}
