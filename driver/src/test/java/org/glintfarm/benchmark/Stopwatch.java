package org.glintfarm.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Times the launcher as a whole process, from the checkout's root. */
record Stopwatch(Path folder, int repeats) {

    /** A process's wall time, and the report that it wrote. */
    record Timing(double process, JsonNode report) {
        double seconds(String phase) {
            return report.get("seconds").get(phase).asDouble();
        }

        double rays() {
            return Stream.of("camera", "shadow", "reflection", "refraction")
                    .mapToDouble(kind -> report.get("rays").get(kind).asDouble())
                    .sum();
        }
    }

    Stopwatch once() {
        return new Stopwatch(folder, 1);
    }

    /** The run of median length. The options are separated by spaces; {@code output} is a name in the folder. */
    Timing render(Path scene, String output, String options, String javaOptions)
            throws IOException, InterruptedException {
        Path report = folder.resolve("report.json");
        List<String> command = new ArrayList<>(List.of(
                "scripts/glintfarm",
                "render",
                scene.toString(),
                "-o",
                folder.resolve(output).toString(),
                "--report",
                report.toString()));
        Pattern.compile(" ")
                .splitAsStream(options)
                .filter(word -> !word.isEmpty())
                .forEach(command::add);
        List<Timing> timings = new ArrayList<>();
        for (int run = 0; run < repeats; run++) {
            timings.add(new Timing(time(command, javaOptions), new ObjectMapper().readTree(report.toFile())));
        }
        timings.sort(Comparator.comparingDouble(Timing::process));
        return timings.get(repeats / 2);
    }

    /** Seconds. */
    double time(List<String> command, String javaOptions) throws IOException, InterruptedException {
        Path log = folder.resolve("log.txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().merge("JAVA_OPTS", javaOptions, (given, added) -> given + " " + added);
        long start = System.nanoTime();
        if (builder.start().waitFor() != 0) {
            throw new IOException(command + " failed:\n" + Files.readString(log));
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
