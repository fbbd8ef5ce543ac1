package org.glintfarm.cli;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.glintfarm.api.Glintfarm;
import org.glintfarm.api.RenderRequest;
import org.glintfarm.farm.Session;
import org.glintfarm.report.Estimate;
import org.glintfarm.report.JobReport;
import org.glintfarm.report.Units;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "render",
        header = "Render a scene or a model as a picture, numbered frames or a film.",
        description = "If a job is stopped, the same command goes on from the work that it had finished.",
        footer = {
            "  glintfarm render scene.json --size 480x320 --samples 1 -o draft.png",
            "  glintfarm render scene.json --set render.maxBounces=2 --set 'lights[0].color=[1,0,0]'",
            "  glintfarm render chair.glb",
            "  glintfarm render chair.glb --sweep views.csv -o 'views/####.png'",
            "  glintfarm render part.stl --up z --turntable 120 -o spin.mp4",
            "  glintfarm render film.json --frames 1-100x5 -o 'frames/####.png' --report job.html",
            "  glintfarm render scene.json --size 30000x20000 --dpi 300 --estimate"
        })
final class RenderCommand implements Callable<Integer> {
    private final Host host;
    private final Console console;

    @Mixin
    private RenderOptions options;

    @Option(names = "--estimate", description = "Print the expected core-hours and output size; render nothing.")
    private boolean estimate;

    @Option(
            names = "--master",
            paramLabel = "URL",
            description =
                    "The Spark master, such as local[4] or spark://host:7077. Default: spark-submit's, or all of this machine's cores.")
    private @Nullable String master;

    RenderCommand(Host host, Console console) {
        this.host = host;
        this.console = console;
    }

    @Override
    public Integer call() {
        RenderRequest request = options.request();
        try (Session session = Session.create(master)) {
            Glintfarm farm = new Glintfarm(host.storage(), session);
            return estimate ? estimate(farm, request) : render(farm, request);
        }
    }

    private int estimate(Glintfarm farm, RenderRequest request) {
        Estimate expected = farm.estimate(request);
        console.out().println("Frames: " + expected.frames());
        String hours = BigDecimal.valueOf(expected.coreHours())
                .round(new MathContext(3))
                .toPlainString();
        console.out().println("Core-hours: " + hours + " (" + Units.time(expected.coreSeconds()) + " on one core)");
        console.out().println("Output: " + Units.bytes(expected.outputBytes()));
        return ExitCode.OK;
    }

    private int render(Glintfarm farm, RenderRequest request) {
        String farewell = "Stopped. To go on from the finished work, run the same command again"
                + (request.force() ? " without --force" : "");
        Interruption interruption = new Interruption(() -> console.say(farewell));
        JobReport report;
        try (interruption;
                ProgressDisplay progress = new ProgressDisplay(console, Host::secondsSinceStart)) {
            report = farm.render(request, progress);
        } catch (RuntimeException e) {
            if (!interruption.happened()) {
                throw e;
            }
            return ExitCode.SOFTWARE;
        }
        console.say(summary(report, Units.time(Host.secondsSinceStart())));
        return ExitCode.OK;
    }

    private static String summary(JobReport report, String time) {
        JobReport.Counts frames = report.frames();
        List<String> notes = new ArrayList<>();
        if (frames.rendered() + frames.reused() > 1) {
            notes.add(Units.count(frames.rendered(), "frame") + " rendered");
        }
        if (frames.reused() > 0) {
            notes.add(Units.count(frames.reused(), "frame") + " reused");
        }
        if (report.tiles().reused() > 0) {
            notes.add(Units.count(report.tiles().reused(), "tile") + " reused");
        }
        return "Finished " + report.output() + (notes.isEmpty() ? "" : " (" + String.join(", ", notes) + ")") + " in "
                + time;
    }
}
