package org.glintfarm.api;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glintfarm.load.ShotOptions;
import org.glintfarm.scene.Region;

/** Writes the shell command that renders one tile of a request's job on one core. */
final class Replay {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w./:,=+@-]+");

    private Replay() {}

    static String command(RenderRequest request, List<String> further, int frame, Region tile) {
        if (!(request.source() instanceof SceneSource.Named)
                || !request.tables().isEmpty()) {
            return "the same request with .frames(\"" + frame + "\").crop(new Region(" + tile + "))";
        }
        List<String> words = new ArrayList<>(List.of("glintfarm", "render", request.scene()));
        ShotOptions options = request.options();
        if (options.width() != 0) {
            words.addAll(List.of("--size", options.width() + "x" + options.height()));
        }
        if (options.samples() != 0) {
            words.addAll(List.of("--samples", Integer.toString(options.samples())));
        }
        if (options.turntable() != 0) {
            words.addAll(List.of("--turntable", Integer.toString(options.turntable())));
        }
        words.addAll(request.model().words());
        Stream.concat(request.overrides().stream(), further.stream())
                .forEach(override -> words.addAll(List.of("--set", override)));
        words.addAll(List.of("--frames=" + frame, "--crop", tile.toString(), "--master", "local", "-o", "replay.png"));
        return words.stream().map(Replay::quote).collect(Collectors.joining(" "));
    }

    private static String quote(String word) {
        return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
