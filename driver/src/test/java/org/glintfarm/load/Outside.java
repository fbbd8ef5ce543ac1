package org.glintfarm.load;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Reference material that is kept beside the repository. A test that needs what is absent is skipped. */
public final class Outside {
    private Outside() {}

    public static Path file(String name) {
        Path file = Path.of("../../shared").resolve(name).toAbsolutePath().normalize();
        assumeTrue(Files.exists(file), file + " is absent");
        return file;
    }
}
