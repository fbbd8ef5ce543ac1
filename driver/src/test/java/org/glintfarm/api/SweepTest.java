package org.glintfarm.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.glintfarm.farm.LocalSpark;
import org.glintfarm.report.JobReport;
import org.glintfarm.scene.Region;
import org.glintfarm.storage.BadInputException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepTest {
    @RegisterExtension
    static final LocalSpark SPARK = new LocalSpark();

    @TempDir
    Path folder;

    private String scene;

    @BeforeEach
    void writeScene() throws IOException {
        scene = Fixtures.still(folder).toString();
        Fixtures.writeModel(folder.resolve("tall.obj"), 3);
    }

    private static JobReport render(RenderRequest.Builder request) {
        return Glintfarm.on(SPARK.sql()).render(request.build());
    }

    private RenderRequest.Builder sweep(String name, String table) throws IOException {
        return RenderRequest.of(scene)
                .sweep(Files.writeString(folder.resolve(name), table).toString())
                .output(folder + "/out/#.png");
    }

    private void assertRowIs(int row, int frame, String... settings) throws IOException {
        RenderRequest.Builder alone = RenderRequest.of(scene);
        List.of(settings).forEach(alone::set);
        assertThat(Fixtures.pixels(folder.resolve("out/" + row + ".png")))
                .as("row %d", row)
                .isEqualTo(Fixtures.traced(alone.build(), frame).pixels());
    }

    private List<JsonNode> manifest() throws IOException {
        List<JsonNode> rows = new ArrayList<>();
        for (String line : Files.readAllLines(folder.resolve("out/manifest.png.jsonl"))) {
            rows.add(new ObjectMapper().readTree(line));
        }
        return rows;
    }

    @Test
    void eachRowIsWhatSetGivesAndEditingOneRendersOnlyThat() throws IOException {
        String table = """
                label,Camera.FOV,objects[0].center,objects[1].file,objects[2].material,render.integrator
                a,30,"1,1,0",tall.obj,,
                b,,,,,
                c,50,0 2 0,tall.obj,"{""type"": ""matte""}",path
                d,,"[0, 1, 2]",,,
                """;
        render(sweep("rows.csv", table));
        assertRowIs(1, 1, "camera.fov=30", "objects[0].center=1,1,0", "objects[1].file=tall.obj");
        assertRowIs(2, 1);
        assertRowIs(
                3,
                1,
                "camera.fov=50",
                "objects[0].center=0,2,0",
                "objects[1].file=tall.obj",
                "objects[2].material={\"type\": \"matte\"}",
                "render.integrator=path");
        assertRowIs(4, 1, "objects[0].center=0,1,2");

        // This edit also changes what all rows have in common.
        JobReport again = render(sweep("rows.csv", table.replace("\"{\"\"type\"\": \"\"matte\"\"}\"", "")));
        assertThat(again.frames()).isEqualTo(new JobReport.Counts(1, 3));
    }

    @Test
    void arraysAndStructsAreValuesAndAFrameCanBeChosen() throws IOException {
        Fixtures.animation(folder);
        SPARK.sql().sql("""
                SELECT * FROM VALUES
                  (array(1, 3, 6), named_struct('type', 'matte', 'color', 0.25D), float(30.1)),
                  (null, null, float(50))
                AS t(`camera.position`, `materials.clay`, `camera.fov`)
                """).coalesce(1).write().parquet(folder + "/rows.parquet");
        render(RenderRequest.of(scene)
                .sweep(folder + "/rows.parquet")
                .frames("5")
                .output(folder + "/out/#.png"));
        assertRowIs(
                1,
                5,
                "camera.position=1,3,6",
                "materials.clay={\"type\": \"matte\", \"color\": 0.25}",
                "camera.fov=30.1");
        assertRowIs(2, 5, "camera.fov=50");
    }

    @Test
    void decimalCommasAreNotLists() throws IOException {
        render(sweep("rows.csv", "objects[0].radius;materials.clay.color\r\n0,5;0,9 0,1 0\r\n1,25;1,0,0\r\n"));
        assertRowIs(1, 1, "objects[0].radius=0.5", "materials.clay.color=[0.9,0.1,0]");
        assertRowIs(2, 1, "objects[0].radius=1.25", "materials.clay.color=[1,0,0]");
    }

    @Test
    void aBareModelIsFramedAnewForEachRow() throws IOException {
        scene = folder + "/sail.obj";
        String table =
                "{\"camera.direction\": [1, -1, -2]}\n{\"background\": 0.3, \"objects[0].file\": \"tall.obj\"}\n";
        render(sweep("rows.json", table).size(24, 16).samples(2));
        render(RenderRequest.of(scene)
                .size(24, 16)
                .samples(2)
                .set("camera.direction=1,-1,-2")
                .output(folder + "/1.png"));
        render(RenderRequest.of(folder + "/tall.obj")
                .size(24, 16)
                .samples(2)
                .set("background=0.3")
                .output(folder + "/2.png"));
        assertThat(folder.resolve("out/1.png")).hasSameBinaryContentAs(folder.resolve("1.png"));
        assertThat(folder.resolve("out/2.png")).hasSameBinaryContentAs(folder.resolve("2.png"));
    }

    @Test
    void theManifestsMatricesPutAPointWhereThePictureShowsIt() throws IOException {
        double[] dot = {0.8, 1.6, -0.5, 1};
        render(sweep("rows.csv", """
                        _note,camera.position,camera.up,camera.projection
                        "=1+1 ""x"", \\n",3 4 6,0.3 1 0,
                        007,-2 1 5,,orthographic
                        """)
                .set("objects=[{\"type\": \"sphere\", \"center\": [0.8, 1.6, -0.5], \"radius\": 0.2,"
                        + " \"material\": {\"type\": \"unlit\"}}]")
                .set("background=0")
                .set("image.encoding=linear")
                .samples(16)
                .crop(new Region(10, 4, 80, 50)));
        List<JsonNode> rows = manifest();
        assertThat(rows).extracting(row -> row.at("/labels/_note").asText()).containsExactly("=1+1 \"x\", \\n", "007");
        assertThat(rows.get(0).at("/values/camera.position")).hasToString("[3,4,6]");
        for (JsonNode row : rows) {
            double[] seen = times(row.at("/camera/worldToCamera"), dot);
            double depth = row.at("/camera/projection").asText().equals("perspective") ? seen[2] : 1;
            double[] pixel = times(row.at("/camera/intrinsics"), new double[] {seen[0] / depth, seen[1] / depth, 1});
            assertThat(centreOfLight(folder.resolve("out/" + row.get("file").asText())))
                    .containsExactly(pixel, within(0.1));
        }
    }

    private static double[] times(JsonNode matrix, double[] vector) {
        double[] product = new double[vector.length];
        for (int row = 0; row < vector.length; row++) {
            for (int column = 0; column < vector.length; column++) {
                product[row] += matrix.get(row).get(column).asDouble() * vector[column];
            }
        }
        return product;
    }

    private static double[] centreOfLight(Path file) throws IOException {
        BufferedImage image = ImageIO.read(file.toFile());
        double[] sums = new double[3];
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                int light = image.getRaster().getSample(x, y, 0);
                sums[0] += light * (x + 0.5);
                sums[1] += light * (y + 0.5);
                sums[2] += light;
            }
        }
        return new double[] {sums[0] / sums[2], sums[1] / sums[2], 1};
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            camera.fov/30/wide                | row 2, column "camera.fov": fov must be a number
            camera.fvo/30                     | row 1, column "camera.fvo": unknown camera key
            objects[1].file/tall.obj/gone.obj | row 2, column "objects[1].file":
            camera.position/0 2 7/0 1 0       | rows.csv: row 2:
            image.width/100/20                | row 2: --crop
            fov,camera.fov/30,40              | column "fov" is not a path
            camera.fov=3/30                   | is not a path
            label,camera.fov/a,30/Total,30    | row 2 looks like a spreadsheet
            label,camera.fov/```              | the table has no rows
            label/a/b                         | no column is named for a value
            """)
    void aFaultIsPlacedBeforeAnythingIsWritten(String lines, String message) throws IOException {
        RenderRequest.Builder request =
                sweep("rows.csv", lines.replace('/', '\n') + "\n").crop(new Region(0, 0, 40, 40));
        assertThatThrownBy(() -> render(request))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void oneNameOrManyFramesAreRefused() throws IOException {
        String table = "camera.fov\n30\n40\n";
        assertThatThrownBy(() -> render(sweep("rows.csv", table).output(folder + "/one.png")))
                .hasMessageContaining("2 rows would overwrite each other");
        assertThatThrownBy(() -> render(sweep("rows.csv", table).frames("1-2")))
                .hasMessageContaining("choose one frame");
    }
}
