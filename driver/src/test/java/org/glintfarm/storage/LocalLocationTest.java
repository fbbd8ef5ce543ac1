package org.glintfarm.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalLocationTest extends LocationContract {
    private final Storage storage = new Storage(() -> {
        throw new AssertionError("a local path started Hadoop");
    });

    @TempDir
    Path temp;

    @Override
    Location folder() {
        return storage.locate(temp.toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"file:", "file://", "FILE://localhost"})
    void fileUrisAreLocal(String prefix) {
        assertThat(storage.locate(prefix + temp + "/f-##.png")).isEqualTo(folder().child("f-##.png"));
    }

    @Test
    void aBareNameIsInTheWorkingFolder() {
        assertThat(storage.locate("room.json").sibling("chair.obj")).hasToString("chair.obj");
    }

    @Test
    void aLinkIsTheFileThatItPointsTo() throws IOException {
        Location file = folder().child("file");
        write(file, "old");
        Files.createSymbolicLink(temp.resolve("link"), temp.resolve("file"));
        assertThat(folder().child("link").isSameFile(file)).isTrue();
        write(folder().child("link"), "new");
        assertThat(read(file, 0)).isEqualTo("new");
    }
}
