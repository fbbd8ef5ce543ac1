package org.glintfarm.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glintfarm.api.OpenImageIo;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.load.Outside;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Other people's files, against other people's readers. */
class CorpusTest {
    private static final Path ASSIMP_MODELS = Path.of("/usr/share/assimp/models");

    /** Lines and points; two damaged files; those that assimp can't read; one whose weights it divides by; one whose slivers it drops. */
    private static final Pattern NOT_COMPARABLE = Pattern.compile("testline|testmixed|point|issue623"
            + "|pond|number_formats|UTF16|empty_solid|pbr-mat-ext|leading-decimal|w-component|spider.obj");

    private static final Pattern INFO =
            Pattern.compile("(?s)Faces: +(\\d+).*Minimum point +\\((.*?)\\).*Maximum point +\\((.*?)\\)");

    @ParameterizedTest
    @ValueSource(strings = {"mesh-formats", "cornell-mcguire"})
    void modelsHaveTheirKnownCounts(String name) throws IOException {
        Path corpus = Outside.file("corpus/" + name);
        List<String[]> rows = Files.readAllLines(corpus.resolve("expected.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
        assertThat(rows).isNotEmpty().allSatisfy(row -> {
            Loaded loaded = Loaded.from(SceneFolder.locate(corpus.resolve(row[0])));
            assertThat(loaded.triangles()).as(row[0]).isEqualTo(Integer.parseInt(row[2]));
            // The table's bounds are wrong where a file has negative indices, and those of points have no radius.
            if (!row[5].contains("negative-indices") && loaded.triangles() > 0) {
                assertBounds(loaded, row[0], row[3] + " " + row[4]);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"mesh-formats/tinyobjloader", "cornell-mcguire", "spot"})
    void theCorpusAgreesWithAssimp(String name) throws IOException {
        assertAgreesWithAssimp(Outside.file("corpus/" + name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"OBJ", "PLY", "STL"})
    void assimpsOwnModelsAgreeWithIt(String format) throws IOException {
        assumeTrue(Files.exists(ASSIMP_MODELS), ASSIMP_MODELS + " is absent");
        assertAgreesWithAssimp(ASSIMP_MODELS.resolve(format));
    }

    private static void assertAgreesWithAssimp(Path folder) throws IOException {
        OpenImageIo.run("assimp", "version");
        List<Path> models;
        try (Stream<Path> files = Files.list(folder)) {
            models = files.filter(file -> file.toString().matches("(?i).*\\.(obj|ply|stl)"))
                    .filter(file -> !NOT_COMPARABLE
                            .matcher(file.getFileName().toString())
                            .find())
                    .toList();
        }
        assertThat(models).isNotEmpty().allSatisfy(file -> {
            Matcher info = INFO.matcher(OpenImageIo.run("assimp", "info", file.toString()));
            assertThat(info.find()).isTrue();
            Loaded loaded = Loaded.from(SceneFolder.locate(file));
            assertThat(loaded.triangles()).as("%s", file).isEqualTo(Integer.parseInt(info.group(1)));
            assertBounds(loaded, file.toString(), info.group(2) + " " + info.group(3));
        });
    }

    private static void assertBounds(Loaded loaded, String name, String numbers) {
        double[] expected = Arrays.stream(numbers.split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
        for (int at = 0; at < expected.length; at++) {
            assertThat(loaded.bounds()[at])
                    .as(name)
                    .isCloseTo(expected[at], within(1e-5 * (1 + Math.abs(expected[at]))));
        }
    }
}
