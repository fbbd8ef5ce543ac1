package org.glintfarm.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What ffprobe, which decodes every frame, says about a film. */
final class Ffprobe {
    private Ffprobe() {}

    static boolean isInstalled() throws IOException, InterruptedException {
        return new ProcessBuilder("sh", "-c", "command -v ffprobe ffmpeg")
                        .start()
                        .waitFor()
                == 0;
    }

    /** Lines of the form name=value. */
    static List<String> describe(Path film) throws IOException, InterruptedException {
        List<String> command = List.of("ffprobe", "-v", "error", "-count_frames", "-show_streams", film.toString());
        return new Run(film.getParent(), Map.of(), command)
                .exitsWith(0)
                .out()
                .lines()
                .toList();
    }
}
