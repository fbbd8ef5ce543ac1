package org.glintfarm.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads pictures with other people's tools. A test that needs one which is absent is skipped. */
public final class OpenImageIo {
    private final String dump;
    private final List<String> channels;

    OpenImageIo(Path file) throws IOException {
        dump = run("oiiotool", "--info", "-v", "--dumpdata", file.toString());
        channels = List.of(find("channel list: (.*)").split(", "));
    }

    public static String run(String... command) throws IOException {
        Process process;
        try {
            process = new ProcessBuilder(command).redirectErrorStream(true).start();
        } catch (IOException absent) {
            return abort(command[0] + " is not installed");
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as("%s", output).isZero();
        return output;
    }

    /** Of a picture of floats, by channel. */
    Map<String, Double> pixel(int x, int y) {
        double[] values = numbers(find("Pixel \\(" + x + ", " + y + "\\): (.*)"));
        Map<String, Double> pixel = new LinkedHashMap<>();
        channels.forEach(channel -> pixel.put(channel, values[pixel.size()]));
        return pixel;
    }

    String attribute(String name) {
        return find(name + ": (.*)");
    }

    /** A point through the matrix of this name, after division by w. */
    double[] transform(String matrix, double x, double y, double z) {
        double[] cells = numbers(attribute(matrix));
        double[] product = new double[4];
        for (int column = 0; column < 4; column++) {
            product[column] = x * cells[column] + y * cells[4 + column] + z * cells[8 + column] + cells[12 + column];
        }
        return new double[] {product[0] / product[3], product[1] / product[3], product[2] / product[3]};
    }

    private String find(String pattern) {
        return Pattern.compile(pattern)
                .matcher(dump)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private static double[] numbers(String text) {
        return Pattern.compile("[^\\s,]+")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
