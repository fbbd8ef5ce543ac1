package org.glintfarm.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.stream.Stream;
import org.glintfarm.storage.Storage;
import org.glintfarm.tile.RayCounts;

/** Writes a report as one page that needs no other file and runs no script. */
public final class HtmlReport {
    private static final String PAGE = """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width">
            <title>Glintfarm: %1$s</title>
            <style>%2$s</style>
            <h1>%1$s</h1>
            %3$s
            </html>
            """;

    private HtmlReport() {}

    /** The storage is for reading the finished frames, of which the page shows some. */
    public static void write(JobReport report, Storage storage, OutputStream out) throws IOException {
        Html body = Html.join(Stream.of(
                summary(report),
                section("Pictures", HtmlThumbnails.of(report.frameTimes(), storage)),
                section("Time per frame", HtmlCharts.frameTimes(report.frameTimes())),
                section("Cost of the tiles", HtmlCharts.costMap(report.tileCosts())),
                section("Work per executor", HtmlCharts.executors(report.executors()))));
        out.write(Html.of(PAGE, report.output(), style(), body).markup().getBytes(UTF_8));
    }

    private static Html style() throws IOException {
        try (InputStream in = requireNonNull(HtmlReport.class.getResourceAsStream("report.css"))) {
            return new Html(new String(in.readAllBytes(), UTF_8));
        }
    }

    private static Html section(String title, Html content) {
        return content.equals(Html.NONE) ? content : Html.of("<h2>%s</h2>%s", title, content);
    }

    private static Html summary(JobReport report) {
        JobReport.Seconds seconds = report.seconds();
        RayCounts rays = report.rays();
        long allRays = rays.camera() + rays.shadow() + rays.reflection() + rays.refraction();
        return Html.of(
                "<dl>%s</dl>",
                Html.join(Stream.of(
                        figure("Frames", counts(report.frames())),
                        figure("Tiles", counts(report.tiles())),
                        figure("Retries", Html.of("%,d", report.retries())),
                        figure("Rays", Html.of("%,d", allRays)),
                        figure("Cores busy", Html.of("%.0f%%", 100 * report.busy())),
                        figure("Load", Units.time(seconds.load())),
                        figure("Build", Units.time(seconds.build())),
                        figure("Trace", Units.time(seconds.trace())),
                        figure("Total", Units.time(seconds.total())))));
    }

    private static Html counts(JobReport.Counts counts) {
        return Html.of("%,d rendered<br>%,d reused", counts.rendered(), counts.reused());
    }

    private static Html figure(String name, Object value) {
        return Html.of("<div><dt>%s</dt><dd>%s</dd></div>", name, value);
    }
}
