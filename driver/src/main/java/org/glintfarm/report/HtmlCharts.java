package org.glintfarm.report;

import java.util.List;
import java.util.stream.IntStream;
import org.glintfarm.report.JobReport.ExecutorWork;
import org.glintfarm.report.JobReport.FrameTime;
import org.glintfarm.report.JobReport.TileCost;
import org.glintfarm.scene.Region;

/** The report's charts, as inline SVG whose marks have tooltips. Each is empty where there is nothing to show. */
final class HtmlCharts {
    private HtmlCharts() {}

    static Html frameTimes(List<FrameTime> frames) {
        if (frames.size() < 2) {
            return Html.NONE;
        }
        double longest = frames.stream().mapToDouble(FrameTime::seconds).max().orElseThrow();
        return Html.of(
                "<svg class=\"frames\" viewBox=\"0 0 %d 1\" preserveAspectRatio=\"none\">%s</svg>"
                        + "<p class=\"note\">Frames %d to %d; grey ones were reused. The longest took %s of core time.</p>",
                frames.size(),
                Html.join(IntStream.range(0, frames.size()).mapToObj(i -> column(i, frames.get(i), longest))),
                frames.get(0).frame(),
                frames.get(frames.size() - 1).frame(),
                Units.time(longest));
    }

    private static Html column(int place, FrameTime frame, double longest) {
        double height = frame.reused() ? 1 : share(frame.seconds(), longest);
        return Html.of(
                "<rect class=\"%s\" x=\"%d\" y=\"%.4f\" width=\"0.9\" height=\"%.4f\"><title>Frame %d: %s</title></rect>",
                frame.reused() ? "reused" : "rendered",
                place,
                1 - height,
                height,
                frame.frame(),
                frame.reused() ? "reused" : Units.time(frame.seconds()));
    }

    static Html costMap(List<TileCost> tiles) {
        if (tiles.isEmpty()) {
            return Html.NONE;
        }
        Region all =
                tiles.stream().map(TileCost::region).reduce(HtmlCharts::around).orElseThrow();
        double dearest = tiles.stream()
                .mapToDouble(HtmlCharts::secondsPerMegapixel)
                .max()
                .orElseThrow();
        return Html.of(
                "<svg class=\"tiles\" viewBox=\"%d %d %d %d\">%s</svg>"
                        + "<p class=\"note\">Frame %d, from dark (free) to yellow (%s a megapixel). Gaps were not traced in"
                        + " this run. An executor's first tiles include its warming up.</p>",
                all.x(),
                all.y(),
                all.width(),
                all.height(),
                Html.join(tiles.stream().map(tile -> cell(tile, dearest))),
                tiles.get(0).frame(),
                Units.time(dearest));
    }

    private static Html cell(TileCost tile, double dearest) {
        Region region = tile.region();
        // The root keeps ordinary tiles apart when a few cost far more.
        double heat = Math.sqrt(share(secondsPerMegapixel(tile), dearest));
        return Html.of(
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"hsl(%.0f,80%%,%.0f%%)\">"
                        + "<title>--crop %s: %s</title></rect>",
                region.x(),
                region.y(),
                region.width(),
                region.height(),
                250 + 160 * heat,
                12 + 53 * heat,
                region,
                Units.time(tile.seconds()));
    }

    static Html executors(List<ExecutorWork> executors) {
        if (executors.isEmpty()) {
            return Html.NONE;
        }
        double most =
                executors.stream().mapToDouble(ExecutorWork::seconds).max().orElseThrow();
        return Html.of(
                "<table><tr><th>Executor<th>Tiles<th>Core time<th></tr>%s</table>",
                Html.join(executors.stream()
                        .map(work -> Html.of(
                                "<tr><td>%s<td>%,d<td>%s<td><svg class=\"bar\"><rect width=\"%.1f%%\" height=\"100%%\"/></svg></tr>",
                                work.executor(),
                                work.tiles(),
                                Units.time(work.seconds()),
                                100 * share(work.seconds(), most)))));
    }

    private static Region around(Region a, Region b) {
        return Region.between(
                Math.min(a.x(), b.x()),
                Math.min(a.y(), b.y()),
                Math.max(a.right(), b.right()),
                Math.max(a.bottom(), b.bottom()));
    }

    private static double secondsPerMegapixel(TileCost tile) {
        return tile.seconds() * 1e6 / (double) tile.region().pixels();
    }

    private static double share(double part, double whole) {
        return whole > 0 ? part / whole : 0;
    }
}
