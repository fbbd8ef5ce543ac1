package org.glintfarm.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FuzzTest {
    /** -Dmutants=100000 gives a thorough run. */
    private static final int MUTANTS = Integer.getInteger("mutants", 500);

    @Test
    void damagedFilesAreReadOrRefusedInASmallHeap(@TempDir Path folder) throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        Process fuzzer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Fuzzer.class.getName(),
                        folder.toString(),
                        String.valueOf(MUTANTS))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(fuzzer.waitFor(120 + MUTANTS / 50, TimeUnit.SECONDS))
                    .as("no hang")
                    .isTrue();
            assertThat(fuzzer.exitValue()).as("%s", Files.readString(log)).isZero();
            assertThat(Files.readString(log)).contains("refused").doesNotContain("read 0", "refused 0");
        } finally {
            fuzzer.destroyForcibly();
        }
    }
}
