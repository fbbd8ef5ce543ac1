package org.glintfarm.cli;

import java.io.IOException;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.glintfarm.image.Video;
import org.glintfarm.load.FrameList;
import org.glintfarm.report.Units;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.FramePattern;
import org.glintfarm.storage.Location;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "video",
        header = "Encode finished frames as MP4.",
        description =
                "Takes every frame from the lowest number to the highest; a gap is an error. Needs ffmpeg on PATH.",
        footer = {
            "  glintfarm video 'renders/orbit-####.png' orbit.mp4",
            "  glintfarm video 'hdfs:///film/####.png' draft.mp4 --frames 1-500x5 --fps 6"
        })
final class VideoCommand implements Callable<Integer> {
    private static final double LEAST_FPS = 0.001;
    private static final double MOST_FPS = 1000;

    private final Host host;
    private final Console console;

    @Parameters(index = "0", paramLabel = "FRAMES", description = "The frames' name, with a run of # for the number.")
    private String pattern;

    @Parameters(index = "1", paramLabel = "OUT", description = "The .mp4 to write.")
    private String out;

    @Option(
            names = "--fps",
            paramLabel = "N",
            description = "Frames a second. Default: ${DEFAULT-VALUE}.",
            defaultValue = "24")
    private double fps;

    @Option(names = "--frames", paramLabel = "SPEC", description = "Take exactly these frames, given as for render.")
    private @Nullable String frames;

    VideoCommand(Host host, Console console) {
        this.host = host;
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (!(fps >= LEAST_FPS && fps <= MOST_FPS)) {
            throw new BadInputException("--fps must be from " + LEAST_FPS + " to " + (int) MOST_FPS);
        }
        if (!host.locate(out).extension().equals("mp4")) {
            throw new BadInputException(out + ": a video's name must end in .mp4");
        }
        List<Location> files = files(host.locate(pattern));
        Location film = host.output(out, List.of());
        Video.checkAvailable();
        Video.encode(files, fps, film);
        console.say("Wrote " + film + " (" + Units.count(files.size(), "frame") + ") in "
                + Units.time(Host.secondsSinceStart()));
        return 0;
    }

    private List<Location> files(Location named) throws IOException {
        if (!FramePattern.isPattern(named.name())) {
            throw new BadInputException(
                    pattern + ": the file's name needs a run of # for the frame number, as in 'frame-####.png'");
        }
        NavigableMap<Integer, Location> found = new TreeMap<>();
        for (Location file : named.parent().list()) {
            FramePattern.frameOf(named.name(), file.name()).ifPresent(frame -> found.put(frame, file));
        }
        if (found.isEmpty()) {
            throw new BadInputException(pattern + ": no file has such a name");
        }
        IntStream wanted = frames == null
                ? IntStream.rangeClosed(found.firstKey(), found.lastKey())
                : IntStream.of(FrameList.parse(frames));
        return wanted.mapToObj(frame -> Optional.ofNullable(found.get(frame))
                        .orElseThrow(() -> new BadInputException(pattern + ": frame " + frame + " is missing ("
                                + FramePattern.fill(named.name(), frame) + ")")))
                .toList();
    }
}
