package org.glintfarm.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** A real process, with what it prints. Closing it kills whatever of it is left. */
final class Run implements AutoCloseable {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    static final Path LAUNCHER = ROOT.resolve("scripts/glintfarm");
    static final Path SPARK_4 = ROOT.resolve("driver/target/spark");
    static final Path SPARK_3_5 = ROOT.resolve("driver/spark-3.5/target/spark");
    /** Only so that a hang ends the test. */
    private static final Duration PATIENCE = Duration.ofMinutes(4);

    private final Process process;
    private final Path out;
    private final Path err;

    Run(Path folder, Map<String, String> environment, List<String> command) throws IOException {
        out = Files.createTempFile("glintfarm-test-", ".out");
        err = Files.createTempFile("glintfarm-test-", ".err");
        out.toFile().deleteOnExit();
        err.toFile().deleteOnExit();
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().remove("JAVA_OPTS");
        builder.environment().putAll(environment);
        process = builder.start();
    }

    /** The arguments are separated by spaces. */
    static Run launcher(Path folder, String javaOptions, String arguments) throws IOException {
        return new Run(folder, Map.of("JAVA_OPTS", javaOptions), words(List.of(LAUNCHER.toString()), arguments));
    }

    /** Submits the packaged jar. As with Spark 3.5's own script, the driver gets no vector module. */
    static Run submit(Path folder, Path sparkHome, String sparkOptions, String arguments) throws IOException {
        List<String> command = words(
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "@" + ROOT.resolve("scripts/lib/spark.options"),
                        "-cp",
                        sparkHome + "/jars/*"),
                "org.apache.spark.deploy.SparkSubmit --conf spark.ui.enabled=false " + sparkOptions);
        command.add(ROOT.resolve("driver/target/glintfarm.jar").toString());
        Map<String, String> environment = Map.of(
                "SPARK_HOME",
                sparkHome.toString(),
                "SPARK_SCALA_VERSION",
                sparkHome.equals(SPARK_4) ? "2.13" : "2.12",
                "SPARK_LOCAL_IP",
                "127.0.0.1",
                "SPARK_LOCAL_HOSTNAME",
                "127.0.0.1");
        return new Run(folder, environment, words(command, arguments));
    }

    private static List<String> words(List<String> first, String rest) {
        List<String> words = new ArrayList<>(first);
        words.addAll(List.of(rest.split(" +")));
        return words;
    }

    /** Waits for the end. */
    Run exitsWith(int status) throws IOException, InterruptedException {
        if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
            close();
            fail("It hung:%n%s", err());
        }
        assertThat(process.exitValue()).as("%s", err()).isEqualTo(status);
        return this;
    }

    /** Waits for something that must happen while the process runs. */
    void await(Callable<Boolean> condition) throws Exception {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!condition.call()) {
            if (process.waitFor(10, TimeUnit.MILLISECONDS) || Instant.now().isAfter(deadline)) {
                fail("What the test waited for never happened:%n%s", err());
            }
        }
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    String out() throws IOException {
        return Files.readString(out);
    }

    String err() throws IOException {
        return Files.readString(err);
    }

    /** Standard error without the JVM's own warnings. */
    List<String> messages() throws IOException {
        return err().lines().filter(line -> !line.startsWith("WARNING: ")).toList();
    }

    @Override
    public void close() {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
    }
}
