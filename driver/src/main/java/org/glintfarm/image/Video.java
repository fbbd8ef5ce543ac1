package org.glintfarm.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;

/** Encodes frames as H.264 in MP4, through the ffmpeg on PATH. */
public final class Video {
    private Video() {}

    /** Refuses, as bad input, a machine without ffmpeg. */
    public static void checkAvailable() {
        try {
            new ProcessBuilder("ffmpeg", "-version")
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .onExit()
                    .join();
        } catch (IOException e) {
            throw new BadInputException(
                    "an MP4 needs ffmpeg, which is not on this machine's PATH. Install it, or render frames"
                            + " (-o 'frames/####.png') and run 'glintfarm video' on a machine that has it",
                    e);
        }
    }

    /**
     * We decode the frames ourselves, since they may be on HDFS and since ffmpeg would skip a damaged one.
     *
     * @throws BadInputException if a frame is missing, damaged or of another size than the first
     */
    public static void encode(List<Location> frames, double fps, Location out) throws IOException {
        Pixels first = Pixels.read(frames.get(0));
        // ffmpeg seeks in its output, so that has to be a local file.
        Path film = Files.createTempFile("glintfarm-", ".mp4");
        Path log = Files.createTempFile("glintfarm-", ".log");
        Process ffmpeg = new ProcessBuilder(command(first, fps, film))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            boolean tookAll = pipe(first, frames, ffmpeg);
            if (ffmpeg.onExit().join().exitValue() != 0 || !tookAll) {
                throw new IOException("ffmpeg failed: " + new String(Files.readAllBytes(log), UTF_8).strip());
            }
            out.publish(stream -> Files.copy(film, stream));
        } finally {
            ffmpeg.destroyForcibly().onExit().join();
            Files.delete(film);
            Files.delete(log);
        }
    }

    private static boolean pipe(Pixels first, List<Location> frames, Process ffmpeg) {
        try (OutputStream pipe = ffmpeg.getOutputStream()) {
            pipe.write(first.rgb());
            for (Location file : frames.subList(1, frames.size())) {
                Pixels frame = Pixels.read(file);
                if (!frame.size().equals(first.size())) {
                    throw new BadInputException(
                            file + ": it is " + frame.size() + ", but the first frame is " + first.size());
                }
                pipe.write(frame.rgb());
            }
            return true;
        } catch (IOException brokenPipe) {
            // ffmpeg has ended, and its log says why.
            return false;
        }
    }

    private static List<String> command(Pixels frame, double fps, Path film) {
        // yuv420p needs even sides, so an odd one repeats its last column or row.
        int right = frame.width() % 2;
        int bottom = frame.height() % 2;
        String filters = String.join(
                ",",
                "pad=iw+" + right + ":ih+" + bottom,
                "fillborders=right=" + right + ":bottom=" + bottom + ":mode=smear",
                "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd",
                "format=yuv420p",
                "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv");
        List<String> command = new ArrayList<>(List.of("ffmpeg", "-loglevel", "error", "-y"));
        command.addAll(List.of("-f", "rawvideo", "-pixel_format", "rgb24", "-video_size", frame.size()));
        command.addAll(List.of("-framerate", Double.toString(fps), "-i", "pipe:0", "-vf", filters));
        command.addAll(List.of("-c:v", "libx264", "-crf", "17", "-movflags", "+faststart", film.toString()));
        return command;
    }
}
