package org.glintfarm.report;

import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glintfarm.image.ImageFormat;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.image.Levels;
import org.glintfarm.image.Pixels;
import org.glintfarm.report.JobReport.FrameTime;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Region;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;
import org.glintfarm.storage.Storage;

/** Small copies of a few frames, evenly spaced from the first to the last. */
final class HtmlThumbnails {
    private static final int MOST = 12;
    private static final int LONGEST_SIDE = 640;

    private HtmlThumbnails() {}

    static Html of(List<FrameTime> frames, Storage storage) {
        int count = Math.min(MOST, frames.size());
        Stream<FrameTime> shown =
                IntStream.range(0, count).mapToObj(i -> frames.get(i * (frames.size() - 1) / Math.max(1, count - 1)));
        return Html.of("<div class=\"pictures\">%s</div>", Html.join(shown.map(frame -> figure(frame, storage))));
    }

    private static Html figure(FrameTime frame, Storage storage) {
        return Html.of(
                "<figure>%s<figcaption>Frame %d, %s</figcaption></figure>",
                picture(storage.locate(frame.file())),
                frame.frame(),
                frame.reused() ? "reused" : Units.time(frame.seconds()));
    }

    private static Html picture(Location file) {
        Pixels small;
        try {
            small = Pixels.onBlack(Levels.read(file, LONGEST_SIDE));
        } catch (BadInputException e) {
            // The largest posters can't be read back, and the rest of the page is still worth having.
            return Html.of("<p class=\"note\">No preview. %s</p>", String.valueOf(e.getMessage()));
        }
        ImageSpec spec =
                new ImageSpec(ImageFormat.JPEG, new Region(0, 0, small.width(), small.height()), Encoding.LINEAR, 0);
        String jpeg = Base64.getEncoder().encodeToString(spec.encode(0, small.rgb(), 0));
        return Html.of("<img alt=\"%s\" src=\"data:image/jpeg;base64,%s\">", file.name(), jpeg);
    }
}
