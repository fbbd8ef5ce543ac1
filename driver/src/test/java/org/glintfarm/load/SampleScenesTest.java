package org.glintfarm.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glintfarm.document.Document;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.storage.Location;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SampleScenesTest {
    private static final ShotOptions THUMBNAIL = new ShotOptions(48, 32, 0, 0);

    static List<Path> samples() throws IOException {
        try (Stream<Path> files = Files.list(Pictures.SAMPLES)) {
            return files.filter(file -> file.toString().matches(".*\\.(json|xml)"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void showsSomethingAndIsTheSameInEitherSyntax(Path sample, @TempDir Path folder) throws IOException {
        Document document = Document.read(SceneFolder.locate(sample));
        Shot shot = Shot.of(document, THUMBNAIL);
        shot.validate(shot.frames());
        int middle = shot.frames()[shot.frames().length / 2];
        byte[] rgb = Pictures.render(shot.scene(middle)).pixels();
        assertThat(shot.warnings()).isEmpty();
        assertThat(IntStream.range(0, rgb.length).map(at -> rgb[at]).distinct().count())
                .isGreaterThan(30);

        for (String name : List.of("copy.xml", "copy.json")) {
            Location copy = SceneFolder.locate(folder.resolve(name));
            document.write(copy);
            document = Document.read(copy);
            assertThat(Shot.of(document, THUMBNAIL).scene(middle)).isEqualTo(shot.scene(middle));
        }
    }
}
