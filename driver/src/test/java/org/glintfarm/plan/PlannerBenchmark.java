package org.glintfarm.plan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.glintfarm.api.Fixtures;
import org.glintfarm.api.Glintfarm;
import org.glintfarm.api.RenderRequest;
import org.glintfarm.farm.Session;
import org.glintfarm.image.ImageFormat;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.report.JobReport;
import org.glintfarm.report.Progress;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Region;
import org.glintfarm.tile.Stage;

/**
 * Measures what each block of a scene takes at 3840x2160 and what a task costs Spark, and then replays the planner on
 * simulated clusters, with the scene's times scaled up to longer jobs. Its argument is the scene's file.
 */
public final class PlannerBenchmark {
    private static final Region PICTURE = new Region(0, 0, 3840, 2160);
    private static final int COLUMNS = PICTURE.width() / Region.BLOCK;
    private static final int ROWS = PICTURE.height() / Region.BLOCK;
    private static final int SAMPLES = 4;

    /** The jobs are long for having many samples, which also buys them a denser probe. */
    private static final int PLANNED_SAMPLES = 1024;

    /** Assumed: a core waits this many times the measured cost of a task, for the network and a busy driver. */
    private static final int CORE_OVERHEAD = 10;

    private PlannerBenchmark() {}

    public static void main(String[] args) throws IOException {
        RenderRequest.Builder request = RenderRequest.of(args[0]).set("render.sampler=sobol");
        Stage stage = Stage.of(Fixtures.scene(
                request.size(PICTURE.width(), PICTURE.height()).samples(SAMPLES).build(), 1));
        double[] blockSeconds = timeBlocks(stage);
        double measured = Arrays.stream(blockSeconds).sum();
        double taskSeconds = timeTasks(request);
        double[] sorted = Arrays.stream(blockSeconds).sorted().toArray();
        double costliest =
                Arrays.stream(sorted, sorted.length * 19 / 20, sorted.length).sum();
        System.out.printf(
                Locale.ROOT,
                "The costliest 5%% of the blocks take %.0f%% of the time. A task costs %.1f ms.%n%n",
                100 * costliest / measured,
                1000 * taskSeconds);

        ProbeGrid grid = ProbeGrid.of(PICTURE, PLANNED_SAMPLES, 1);
        long[] probes = IntStream.range(0, grid.size())
                .mapToObj(grid::block)
                .mapToLong(stage.probe(PixelFormat.RGB))
                .toArray();
        ImageSpec spec = new ImageSpec(ImageFormat.PNG, PICTURE, Encoding.SRGB, 0);
        Unfinished frame = new Unfinished(spec, CostMap.of(grid, probes), List.of(PICTURE));

        System.out.println("| Cores | Frames | Ideal seconds | Tasks | Busy |\n|---|---|---|---|---|");
        for (int cores : new int[] {64, 1024}) {
            for (int frames : new int[] {1, 240}) {
                for (int seconds : new int[] {3600, 300, 30}) {
                    double scale = (double) seconds * cores / frames / measured;
                    SimulatedCluster.Outcome outcome = new SimulatedCluster(
                                    cores, taskSeconds, CORE_OVERHEAD * taskSeconds)
                            .run(frame, frames, region -> scale * sum(blockSeconds, region));
                    System.out.printf(
                            Locale.ROOT,
                            "| %d | %d | %d | %d | %.1f%% |%n",
                            cores,
                            frames,
                            seconds,
                            outcome.tasks(),
                            100 * outcome.busy());
                }
            }
        }
    }

    /** The least of three passes, which leaves out the JIT and the machine's other work. */
    private static double[] timeBlocks(Stage stage) {
        double[] seconds = new double[COLUMNS * ROWS];
        Arrays.fill(seconds, Double.POSITIVE_INFINITY);
        for (int pass = 0; pass < 3; pass++) {
            for (int index = 0; index < seconds.length; index++) {
                Region block = new Region(
                        index % COLUMNS * Region.BLOCK, index / COLUMNS * Region.BLOCK, Region.BLOCK, Region.BLOCK);
                long start = System.nanoTime();
                stage.render(block, () -> false);
                seconds[index] = Math.min(seconds[index], (System.nanoTime() - start) / 1e9);
            }
        }
        return seconds;
    }

    /** The whole way of a tile with next to nothing to trace, on one core, so that no part of it overlaps another. */
    private static double timeTasks(RenderRequest.Builder request) throws IOException {
        Path folder = Files.createTempDirectory("glintfarm-");
        request.size(512, 512).samples(1).tile(Region.BLOCK).force(true).output(folder + "/tiles.png");
        try (Session session = Session.create("local[1]")) {
            Glintfarm farm = new Glintfarm(Fixtures.STORAGE, session);
            farm.render(request.build(), Progress.SILENT);
            JobReport warm = farm.render(request.build(), Progress.SILENT);
            return warm.seconds().trace() / (double) warm.tiles().rendered();
        } finally {
            org.apache.commons.io.FileUtils.deleteDirectory(folder.toFile());
        }
    }

    private static double sum(double[] blockSeconds, Region region) {
        double sum = 0;
        for (int row = region.y() / Region.BLOCK; row < region.bottom() / Region.BLOCK; row++) {
            for (int column = region.x() / Region.BLOCK; column < region.right() / Region.BLOCK; column++) {
                sum += blockSeconds[row * COLUMNS + column];
            }
        }
        return sum;
    }
}
