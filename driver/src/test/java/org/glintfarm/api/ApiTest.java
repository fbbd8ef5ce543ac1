package org.glintfarm.api;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.tools.ToolProvider;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.glintfarm.document.Document;
import org.glintfarm.farm.LocalSpark;
import org.glintfarm.scene.Scene;
import org.glintfarm.storage.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ApiTest {
    @RegisterExtension
    static final LocalSpark SPARK = new LocalSpark();

    @TempDir
    Path folder;

    private byte[] rendered(RenderRequest.Builder request) throws Exception {
        Path file = folder.resolve("out.png");
        Glintfarm.on(SPARK.context())
                .render(request.output(file.toString()).force(true).build());
        return Fixtures.pixels(file);
    }

    @Test
    void theJavaExamplesOfTheManualRun() throws Exception {
        Fixtures.still(folder);
        Map<Boolean, String> code =
                ApiPage.code("java").lines().collect(partitioningBy(line -> line.startsWith("import "), joining("\n")));
        Path source =
                Files.writeString(folder.resolve("Examples.java"), """
                %s
                public class Examples {
                    public static void run(org.apache.spark.sql.SparkSession spark, String folder) throws Exception {
                        %s
                    }
                }""".formatted(code.get(true), code.get(false)));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            loader.loadClass("Examples")
                    .getMethod("run", SparkSession.class, String.class)
                    .invoke(null, SPARK.sql(), folder.toString());
        }

        assertThat(Fixtures.pixels(folder.resolve("still.png"))).hasSize(320 * 200 * 3);
        assertThat(Fixtures.pixels(folder.resolve("helix-1.png")))
                .isNotEqualTo(Fixtures.pixels(folder.resolve("helix-3.png")));
        assertThat(Fixtures.pixels(folder.resolve("large-3.png"))).hasSize(640 * 480 * 3);
        assertThat(ImageIO.read(folder.resolve("sail.png").toFile()).getRGB(80, 60))
                .isEqualTo(0xFFFF0000);
        List<Row> stored =
                SPARK.sql().read().parquet(folder + "/frames.parquet").collectAsList();
        assertThat(stored).extracting(row -> row.getInt(0)).containsExactlyInAnyOrder(1, 2, 3);
        for (Row row : stored) {
            assertThat(folder.resolve("frames/" + row.getInt(0) + ".jpg")).hasBinaryContent((byte[]) row.get(1));
        }
    }

    @Test
    void textADocumentAndABuiltSceneGiveTheFilesPicture() throws Exception {
        Path file = Fixtures.still(folder);
        RenderRequest plain =
                RenderRequest.of(file.toString()).set("background=1").build();
        byte[] expected = Fixtures.traced(plain, 1).pixels();
        Document document = Document.read(Fixtures.STORAGE.locate(file.toString()));
        Path xml = folder.resolve("scene.xml");
        document.write(Fixtures.STORAGE.locate(xml.toString()));

        for (Path written : List.of(file, xml)) {
            String text = "\uFEFF" + Files.readString(written).replace("UTF-8", "UTF-16");
            assertThat(rendered(RenderRequest.ofText(text, folder + "/unsaved").set("background=1")))
                    .isEqualTo(expected);
        }
        assertThat(rendered(RenderRequest.ofDocument(document.with("background=1"))))
                .isEqualTo(expected);
        assertThat(rendered(RenderRequest.ofScene(Fixtures.scene(plain, 1)))).isEqualTo(expected);
    }

    @Test
    void framesNeedNoOutputWithALocalMaster() throws Exception {
        RenderRequest film =
                RenderRequest.of(Fixtures.animation(folder).toString()).build();
        List<Row> frames = Glintfarm.on(SPARK.sql())
                .frames(RenderRequest.ofScenes(6, 12, frame -> Fixtures.scene(film, frame))
                        .frames("3-6")
                        .build())
                .collectAsList();

        assertThat(frames).extracting(row -> row.getInt(0)).containsExactly(3, 4, 5, 6);
        for (Row row : frames) {
            Path file = Files.write(folder.resolve("row.png"), row.<byte[]>getAs("content"));
            assertThat(Fixtures.pixels(file))
                    .isEqualTo(Fixtures.traced(film, row.getInt(0)).pixels());
        }
    }

    @Test
    void faultsReachTheCallerAsBadInput() throws Exception {
        Scene scene = Fixtures.scene(
                RenderRequest.of(Fixtures.still(folder).toString()).build(), 1);

        assertThatThrownBy(() -> rendered(RenderRequest.ofText("{\n\"objects\": 3}")))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("scene:2:");
        assertThatThrownBy(() -> rendered(RenderRequest.ofScene(scene).size(10, 10)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("rendered as it is");
        assertThatThrownBy(() -> rendered(RenderRequest.ofScene(scene).frames("2")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("no frame 2");
    }
}
