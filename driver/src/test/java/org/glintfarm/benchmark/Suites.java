package org.glintfarm.benchmark;

import static org.glintfarm.benchmark.Workloads.MILLION;

import com.google.errorprone.annotations.FormatMethod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.glintfarm.benchmark.Stopwatch.Timing;

/** What scripts/benchmark measures through the launcher. Arguments: a suite, a scratch folder and a seed. */
public final class Suites {
    private static final String FORCE = "--force";
    private static final Path ROOM = Path.of("scenes/room.xml");

    private final Workloads workloads;
    private final Stopwatch stopwatch;

    private Suites(Path folder, long seed) {
        this.workloads = new Workloads(new Models(folder, seed));
        this.stopwatch = new Stopwatch(folder, 3);
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Suites suites = new Suites(Path.of(args[1]), Long.parseLong(args[2]));
        switch (args[0]) {
            case "trace" -> suites.trace();
            case "load" -> suites.load();
            case "start" -> suites.start();
            case "png" -> suites.png();
            case "animation" -> suites.animation();
            case "resume" -> suites.resume();
            case "executors" -> suites.executors();
            default -> throw new IllegalArgumentException("no suite " + args[0]);
        }
    }

    private void trace() throws IOException, InterruptedException {
        print("| Scene | Load and build, s | Trace, s | Million rays a second | Process, s |%n|---|---|---|---|---|");
        trace("Ring of 1M triangles", workloads.ring(MILLION), "", "");
        trace("The ring on a floor 30,000 times its width", workloads.ringOnHugeFloor(), "", "");
        trace("The ring under 2 directional lights", workloads.ringUnder(2, "directional"), "", "");
        trace("The ring under 32 lights", workloads.ringUnder(32, "point"), "", "");
        trace(
                "The ring at 960x540, 16 samples",
                workloads.ring(MILLION),
                "--size 960x540 --set render.sampler=sobol",
                "");
        trace("1M spheres", workloads.galaxy(MILLION), "", "");
        trace("64 glass and mirror balls", workloads.marbles(), "", "");
        trace("10,000 cones", workloads.cones(), "", "");
        trace("20,000 long, thin triangles", workloads.straw(), "", "");
        trace("100,000 instances of 100,000 triangles, 2 GB heap", workloads.instances(), "", "-Xmx2g");
    }

    private void trace(String name, Path scene, String options, String javaOptions)
            throws IOException, InterruptedException {
        Timing run = stopwatch.once().render(scene, "still.ppm", FORCE + " " + options, javaOptions);
        print(
                "| %s | %.2f | %.2f | %.1f | %.1f |",
                name,
                run.seconds("load") + run.seconds("build"),
                run.seconds("trace"),
                run.rays() / run.seconds("trace") / 1e6,
                run.process());
    }

    private void load() throws IOException, InterruptedException {
        print("| Primitives, in a 3 GB heap | Load, s | Build, s |%n|---|---|---|");
        for (int millions : new int[] {1, 10}) {
            load(millions + "M triangles", workloads.ring(millions * MILLION));
            load(millions + "M spheres", workloads.galaxy(millions * MILLION));
        }
    }

    private void load(String name, Path scene) throws IOException, InterruptedException {
        Timing run = stopwatch.render(scene, "still.ppm", "--force --size 640x360", "-Xmx3g");
        print("| %s | %.2f | %.2f |", name, run.seconds("load"), run.seconds("build"));
    }

    private void start() throws IOException, InterruptedException {
        Stopwatch often = new Stopwatch(stopwatch.folder(), 7);
        print("An empty Spark job: %.2f s", EmptySparkJob.time(often));
        print("%s: %.2f s", ROOM, often.render(ROOM, "room.png", FORCE, "").process());
    }

    private void png() throws IOException, InterruptedException {
        print("| Scene | PPM, s | PNG, s | PNG, MB | Size against ImageMagick's |%n|---|---|---|---|---|");
        for (Path scene : List.of(workloads.ring(MILLION), workloads.galaxy(MILLION), workloads.marbles())) {
            Timing plain = stopwatch.render(scene, "still.ppm", FORCE, "");
            Timing packed = stopwatch.render(scene, "still.png", FORCE, "");
            Path theirs = stopwatch.folder().resolve("magick.png");
            stopwatch.time(
                    List.of("convert", stopwatch.folder().resolve("still.ppm").toString(), theirs.toString()), "");
            double bytes = (double) Files.size(stopwatch.folder().resolve("still.png"));
            print(
                    "| %s | %.2f | %.2f | %.1f | %.2f |",
                    scene.getFileName(),
                    plain.process(),
                    packed.process(),
                    bytes / 1e6,
                    bytes / (double) Files.size(theirs));
        }
    }

    private void animation() throws IOException, InterruptedException {
        Path ring = workloads.ring(MILLION);
        Timing film = stopwatch.once().render(ring, "film/#.png", "--force --size 1280x720 --turntable 120", "");
        print(
                "120 frames of the ring at 1280x720: %.1f s, of which tracing %.1f s, with cores %.1f%% busy",
                film.process(),
                film.seconds("trace"),
                100 * film.report().get("busy").asDouble());
        print(
                "One start, for one pixel: %.1f s",
                stopwatch.render(ring, "still.png", "--force --size 1x1", "").process());
    }

    private void resume() throws IOException, InterruptedException {
        String thousand = "--size 640x360 --turntable 1000";
        print(
                "1,000 frames at 640x360: %.1f s",
                stopwatch.once().render(ROOM, "many/#.png", thousand, "").process());
        print(
                "The same command again: %.1f s",
                stopwatch.render(ROOM, "many/#.png", thousand, "").process());
    }

    /** Needs scripts/local-cluster to be running. */
    private void executors() throws IOException, InterruptedException {
        print("| Single-core executors | Trace, s | Busy |%n|---|---|---|");
        for (int executors = 1; executors <= 2; executors++) {
            Timing run = stopwatch
                    .once()
                    .render(
                            Path.of("scenes/hot-spot.json"),
                            "still.png",
                            "--force --samples 128 --master spark://127.0.0.1:7077",
                            "-Dspark.cores.max=" + executors);
            print(
                    "| %d | %.1f | %.1f%% |",
                    executors,
                    run.seconds("trace"),
                    100 * run.report().get("busy").asDouble());
        }
    }

    @FormatMethod
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
