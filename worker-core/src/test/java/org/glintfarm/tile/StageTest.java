package org.glintfarm.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.RandomShapes;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneBuilder;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Tracing;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class StageTest {
    private static Tile whole(Scene scene) {
        return Stage.of(scene).render(scene.picture().whole(), () -> false);
    }

    /** The share of channels that are more than two levels apart. */
    private static double disagreement(Tile one, Tile other) {
        return IntStream.range(0, one.pixels().length)
                        .filter(at -> Math.abs((one.pixels()[at] & 0xff) - (other.pixels()[at] & 0xff)) > 2)
                        .count()
                / (double) one.pixels().length;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void anySplitGivesTheSamePixelsAndRayCounts(int seed) {
        assertAnySplitAgrees(
                new RandomShapes(seed)
                        .jumble(4)
                        .tracing(new Sampler.Sobol(3, seed, 1), 4, 0)
                        .build(),
                seed);
    }

    @ParameterizedTest
    @EnumSource(names = {"PATH", "PREVIEW"})
    void soItDoesWithEveryMaterialAndLight(Tracing.Method method) {
        assertAnySplitAgrees(PathTracingTest.showroom().sobol(method, 35, 4).build(), 4);
    }

    @ParameterizedTest
    @EnumSource(names = {"PATH", "WHITTED"})
    void andWithHolesAndAShadowCatcherInEitherLayer(Tracing.Method method) {
        SceneBuilder scene = CoverTest.thicket().sobol(method, 5, 3);
        assertAnySplitAgrees(scene.build(), 5);
        assertThat(Radiance.of(scene.build(Transform.IDENTITY, object -> object.id() % 2 == 0))
                        .rgb())
                .isEqualTo(Radiance.of(scene.build()).rgb());
    }

    /** In floats, where the least difference shows. */
    private static void assertAnySplitAgrees(Scene scene, int seed) {
        PixelFormat format = PixelFormat.RGB_FLOAT;
        Tile whole = Stage.of(scene).render(scene.picture().whole(), format, () -> false);
        Random random = new Random(seed);
        int x = random.nextInt(1, 96);
        int y = random.nextInt(1, 64);
        RayCounts rays = RayCounts.NONE;
        for (Region region :
                List.of(Region.between(0, 0, x, y), Region.between(x, 0, 96, y), Region.between(0, y, 96, 64))) {
            Tile tile = Stage.of(scene).render(region, format, () -> false);
            rays = rays.plus(tile.rays());
            for (int row = 0; row < region.height(); row++) {
                int rowBytes = format.bytes() * region.width();
                int from = format.bytes() * ((region.y() + row) * 96 + region.x());
                assertThat(Arrays.copyOfRange(tile.pixels(), row * rowBytes, (row + 1) * rowBytes))
                        .isEqualTo(Arrays.copyOfRange(whole.pixels(), from, from + rowBytes));
            }
        }
        assertThat(rays).isEqualTo(whole.rays());
        assertThat(rays.camera()).isEqualTo(scene.tracing().sampler().samples() * 96L * 64);
    }

    @Test
    void layersChangeNoPixel() {
        SceneBuilder scene = new RandomShapes(4).jumble(4);
        assertThat(whole(scene.build(Transform.IDENTITY, object -> object.id() % 3 == 0))
                        .pixels())
                .isEqualTo(whole(scene.build()).pixels());
    }

    @ParameterizedTest
    @CsvSource({"0.0001, 0", "10000, 0", "1, 10000", "0.01, 1000000"})
    void scaleAndDistanceFromTheOriginChangeNothing(double scale, double offset) {
        SceneBuilder scene = new RandomShapes(5).jumble(4);
        Transform moved = Transform.scale(new Vec3(scale, scale, scale))
                .then(Transform.translation(new Vec3(offset, offset, -offset)));
        assertThat(disagreement(whole(scene.build(moved, object -> false)), whole(scene.build())))
                .isLessThan(0.005);
    }

    @Test
    void theComparisonNoticesALightThatMovedALittle() {
        Function<Vec3, Tile> litFrom =
                lamp -> whole(new RandomShapes(5).jumble(4).lamp(lamp).build());
        assertThat(disagreement(litFrom.apply(new Vec3(-4, 5, 4)), litFrom.apply(new Vec3(-4.2, 5, 4))))
                .isGreaterThan(0.005);
    }

    @Test
    void aSmallModelOnAHugeFloorUnderAFarLightHasNoAcne() {
        Function<Shape, Tile> standingOn = floor -> whole(new SceneBuilder()
                .view(new Vec3(0, 3, 5), Vec3.ZERO)
                .add(floor, SceneBuilder.CHALK)
                .add(new RandomShapes(6).ball(12, 0), Transform.translation(Vec3.Y), SceneBuilder.MIRROR)
                .lamp(new Vec3(1e7, 1e7, 0))
                .build());
        Shape huge = new Shape.Facets(List.of(new Vec3(-1e4, 0, 1e4), new Vec3(1e4, 0, 1e4), new Vec3(0, 0, -1e4)));
        assertThat(disagreement(standingOn.apply(huge), standingOn.apply(new Shape.Plane(Vec3.ZERO, Vec3.Y))))
                .isLessThan(0.005);
    }

    @Test
    void anEmptySceneShowsItsBackground() {
        assertThat(whole(new SceneBuilder().size(1, 1).build()).pixels()).containsExactly(26, 51, 102);
    }

    @Test
    void stopsWhenCancelled() {
        Stage stage = Stage.of(new SceneBuilder().build());
        assertThatThrownBy(() -> stage.render(new Region(0, 0, 8, 8), () -> true))
                .isInstanceOf(CancellationException.class);
    }

    /** One boxed vector for each block would come to more than this allows. */
    @Test
    void allocatesNothingPerRayOnceWarm() {
        assertAllocatesNothing(new RandomShapes(7).jumble(4), Tracing.Method.WHITTED, 4);
    }

    @Test
    void norDoPaths() {
        assertAllocatesNothing(PathTracingTest.showroom(), Tracing.Method.PATH, 4);
    }

    @ParameterizedTest
    @EnumSource(names = {"PATH", "WHITTED"})
    void norDoHoles(Tracing.Method method) {
        assertAllocatesNothing(CoverTest.thicket(), method, 1);
    }

    @Test
    void norDoTextures() {
        assertAllocatesNothing(TexturesTest.gallery(), Tracing.Method.WHITTED, 2);
    }

    /** What a renderer allocates once is the same at both sample counts, and cancels. */
    private static void assertAllocatesNothing(SceneBuilder scene, Tracing.Method method, int bounces) {
        Region frame = new Region(0, 0, 48, 32);
        scene.size(frame.width(), frame.height());
        Stage few = Stage.of(scene.sobol(method, 64, bounces).build());
        Stage many = Stage.of(scene.sobol(method, 128, bounces).build());
        double least = Double.POSITIVE_INFINITY;
        for (int attempt = 0; attempt < 200 && least >= 1; attempt++) {
            long extra = bytesToRender(many, frame) - bytesToRender(few, frame);
            least = Math.min(least, Math.abs(extra) / (64.0 * frame.width() * frame.height()));
        }
        assertThat(least).as("bytes for each camera ray").isLessThan(1);
    }

    private static long bytesToRender(Stage stage, Region region) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        stage.render(region, () -> false);
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
