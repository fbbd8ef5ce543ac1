package org.glintfarm.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glintfarm.image.ImageFormat;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Region;
import org.junit.jupiter.api.Test;

class PlannerTest {
    private static final long GIGABYTE = 1 << 30;

    private static ImageSpec png(Region region) {
        return new ImageSpec(ImageFormat.PNG, region, Encoding.SRGB, 0);
    }

    private static CostMap costs(Region region, ToLongFunction<Region> blockWork) {
        ProbeGrid grid = ProbeGrid.of(region, 1, 1024);
        return CostMap.of(
                grid,
                IntStream.range(0, grid.size())
                        .mapToObj(grid::block)
                        .mapToLong(blockWork)
                        .toArray());
    }

    private static Unfinished whole(Region region, ToLongFunction<Region> blockWork) {
        return new Unfinished(png(region), costs(region, blockWork), List.of(region));
    }

    private static Capacity taking(double coreSeconds, Unfinished frame, int slots) {
        return new Capacity(slots, coreSeconds / frame.work(), 64 * GIGABYTE, GIGABYTE);
    }

    private static List<Task> all(Planner planner, Capacity capacity) {
        return Stream.generate(() -> planner.next(capacity))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
    }

    @Test
    void everyPixelIsDealtOnceOnTheGridOfBlocks() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            Region picture = new Region(
                    random.nextInt(20), random.nextInt(20), 1 + random.nextInt(900), 1 + random.nextInt(400));
            Unfinished frame = whole(picture, block -> random.nextInt(10) == 0 ? 100_000 : 0);
            Planner planner = trial % 2 == 0
                    ? Planner.guided(List.of(frame), 0)
                    : Planner.grid(List.of(frame), 1 + random.nextInt(300));
            BitSet dealt = new BitSet();
            long pixels = 0;
            for (Task task : all(planner, taking(Math.pow(10, random.nextInt(6) - 2), frame, 1 << random.nextInt(8)))) {
                Region tile = task.region();
                assertThat(picture.contains(tile) && !tile.isEmpty()).isTrue();
                assertThat(tile.x() == picture.x() || tile.x() % 8 == 0).isTrue();
                assertThat(tile.y() == picture.y() || tile.y() % 8 == 0).isTrue();
                for (int y = tile.y(); y < tile.bottom(); y++) {
                    dealt.set(1000 * y + tile.x(), 1000 * y + tile.right());
                }
                pixels += tile.pixels();
            }
            assertThat(pixels).isEqualTo(picture.pixels()).isEqualTo(dealt.cardinality());
        }
    }

    @Test
    void aGridIsRoundedUpToBlocksAndRunsInReadingOrder() {
        Unfinished frame = whole(new Region(0, 0, 40, 30), block -> 1);
        assertThat(all(Planner.grid(List.of(frame), 20), taking(1, frame, 2)))
                .extracting(task -> task.region().toString())
                .containsExactly("0,0,24,24", "24,0,16,24", "0,24,24,6", "24,24,16,6");
    }

    @Test
    void theCostlyPartGoesFirst() {
        Region costly = new Region(960, 768, 384, 240); // whole cells of the probe
        Unfinished frame = whole(new Region(0, 0, 1920, 1080), block -> costly.contains(block) ? 1_000_000 : 1000);
        List<Task> tasks = all(Planner.guided(List.of(frame), 0), taking(60, frame, 2));
        assertThat(tasks.subList(0, 4))
                .noneMatch(task -> task.region().intersection(costly).isEmpty());
        assertThat(tasks.get(tasks.size() - 1).work()).isLessThan(tasks.get(0).work() / 20);
    }

    @Test
    void aQuickFrameIsAFewTasksOfWholeBands() {
        Unfinished frame = whole(new Region(0, 0, 3840, 2160), block -> 1000);
        assertThat(all(Planner.guided(List.of(frame), 0), taking(2, frame, 2)))
                .hasSizeBetween(8, 30)
                .allMatch(task -> task.region().width() == 3840 && task.region().y() % 16 == 0);
    }

    @Test
    void cheapFramesAreOneTaskEachUntilTheJobNearsItsEnd() {
        Unfinished frame = whole(new Region(0, 0, 1280, 720), block -> 1000);
        Capacity capacity = taking(0.5, frame, 8);
        List<Unfinished> frames = Collections.nCopies(64, frame);
        assertThat(all(Planner.guided(frames, 1000 * frame.work()), capacity)).hasSize(64);
        List<Task> last = all(Planner.guided(frames, 0), capacity);
        assertThat(last).filteredOn(task -> task.frame() == 0).hasSize(1);
        assertThat(last).filteredOn(task -> task.frame() == 63).hasSizeGreaterThan(8);
    }

    @Test
    void aPostersTasksAreBoundedInBytes() {
        Unfinished frame = whole(new Region(0, 0, 50_000, 50_000), block -> 0);
        List<Task> tasks = all(Planner.guided(List.of(frame), 0), taking(1, frame, 2));
        assertThat(tasks)
                .allMatch(task -> task.rawBytes() <= 8 << 20 && task.region().width() == 50_000);
        assertThat(tasks.stream().mapToLong(Task::rawBytes).sum()).isEqualTo(7_500_000_000L);
    }

    @Test
    void aTileTooLargeToSendLosesRows() {
        Unfinished frame = whole(new Region(0, 0, 50_000, 50_000), block -> 0);
        assertThat(all(Planner.grid(List.of(frame), Integer.MAX_VALUE), taking(1, frame, 2)))
                .allMatch(task -> task.rawBytes() <= 32 << 20 && task.region().y() % 8 == 0);
    }

    @Test
    void aCostMapAddsUpWhatWasProbed() {
        Region picture = new Region(8, 16, 256, 256);
        CostMap map = costs(picture, block -> block.x() < 136 ? 64_000_000 : 0);
        Region left = new Region(8, 16, 128, 256);
        assertThat(map.total()).isCloseTo(128 * 256 * 1e6, withinPercentage(1));
        assertThat(map.work(left) / map.total()).isBetween(0.95, 0.99);
        assertThat(map.work(new Region(12, 20, 64, 4))).isCloseTo(map.work(left) / 128, withinPercentage(0.1));
        assertThat(map.stretchedTo(new Region(0, 0, 10, 10)).work(new Region(0, 0, 5, 10)))
                .isCloseTo(map.work(left), withinPercentage(0.1));
    }

    @Test
    void aForecastTakesEachFrameToBeLikeTheNearestProbed() {
        CostMap small = CostMap.even(new Region(0, 0, 8, 8));
        CostMap large = CostMap.even(new Region(0, 0, 80, 8));
        assertThat(Forecast.positionsToProbe(100_000, 2)).containsExactly(0, 99_999);
        Forecast forecast = new Forecast(List.of(small, large), 100_000);
        assertThat(forecast.workFrom(0)).isCloseTo(50_000 * 11 * small.total(), withinPercentage(0.01));
        assertThat(forecast.workFrom(100_000)).isZero();
    }
}
