package org.glintfarm.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.glintfarm.api.OpenImageIo;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.storage.Location;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompanionFilesTest {
    private final List<Location> inputs = new ArrayList<>();
    private final CompanionFiles companions = new CompanionFiles(inputs::add, warning -> {});
    private SceneFolder folder;
    private Location holder;

    @BeforeEach
    void makeFolder(@TempDir Path path) {
        folder = new SceneFolder(path);
        holder = folder.write("chair/chair.mtl", "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "maps/old wood.png",
                ".\\Maps\\OLD WOOD.png",
                "../chair/maps//old wood.png",
                "C:\\Users\\me\\maps\\old wood.png",
                "\\\\server\\share\\maps\\old wood.png",
                "file:///home/me/maps/old wood.png"
            })
    void findsAFileBesideItsHolder(String name) {
        Location wood = folder.write("chair/maps/old wood.png", "");
        assertThat(companions.find(holder, name)).contains(wood);
        assertThat(inputs).containsExactly(wood);
    }

    @Test
    void aPipeIsNoFile() throws IOException {
        OpenImageIo.run("mkfifo", folder.path().resolve("chair/pipe.mtl").toString());
        assertThat(companions.find(holder, "pipe.mtl")).isEmpty();
    }

    @Test
    void oneErrorListsAllThatIsMissing() {
        folder.write("chair/maps/wood.png", "");
        List.of("a.png", "maps", "a.png", "http://127.0.0.1/maps/wood.png")
                .forEach(name -> assertThat(companions.picture(holder, name)).isEmpty());
        assertThat(folder.refusal(() -> companions.reportMissing(false))).startsWith("""
                3 files are missing:
                  a.png, named in chair/chair.mtl
                  maps, named in chair/chair.mtl
                  http://127.0.0.1/maps/wood.png (a URL, which is never fetched), named in chair/chair.mtl
                """);
    }
}
