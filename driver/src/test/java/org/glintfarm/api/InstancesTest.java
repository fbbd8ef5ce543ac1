package org.glintfarm.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.glintfarm.farm.LocalSpark;
import org.glintfarm.storage.BadInputException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Instances from rows, against the same instances written out. */
class InstancesTest {
    @RegisterExtension
    static final LocalSpark SPARK = new LocalSpark();

    private static final String SCENE = """
            {"image": {"width": 96, "height": 64}, "render": {"sampler": "center"},
             "camera": {"position": [0, 2, 12], "lookAt": [0, 0, 0], "fov": 40},
             "lights": [{"type": "point", "position": [2, 5, 9]}], "background": 0.1,
             "geometry": {
               "boat": {"type": "group", "transform": {"rotate": [0, 0, 20]}, "objects": [
                 {"type": "mesh", "file": "sail.obj", "transform": {"translate": [2, 0, 0]}},
                 {"type": "sphere", "center": [0, -0.5, 0], "radius": 0.4}]}%s},
             "objects": [%s]}""";

    @TempDir
    Path folder;

    @BeforeEach
    void writeModel() throws Exception {
        Fixtures.writeModel(folder.resolve("sail.obj"), 2);
    }

    private void render(String geometry, String objects, String output) {
        Glintfarm.on(SPARK.sql())
                .render(RenderRequest.ofText(SCENE.formatted(geometry, objects), folder + "/scene.json")
                        .output(folder + "/" + output)
                        .build());
    }

    private byte[] picture(String geometry, String objects) throws Exception {
        render(geometry, objects, "still.png");
        return Fixtures.pixels(folder.resolve("still.png"));
    }

    private static String boat(String transform) {
        return "{\"type\": \"instance\", \"geometry\": \"boat\", \"transform\": {" + transform + "}}";
    }

    private static String rows(String geometry, String sql) {
        return "{\"type\": \"instances\", \"geometry\": \"" + geometry + "\", \"sql\": \"" + sql + "\"}";
    }

    @Test
    void eachFrameHasItsOwnRowsWithTheirPlacesTurnsSizesAndColours() throws Exception {
        Random random = new Random(8);
        StringBuilder table = new StringBuilder("X,Y,Z,RX,RY,RZ,Scale,SX,R,G,B,Frame\n,1,1,0,0,0,1,1,1,1,1,1\n");
        List<String> written = new ArrayList<>();
        for (int frame = 1; frame <= 2; frame++) {
            List<String> boats = new ArrayList<>();
            for (int row = 0; row < 10 * frame; row++) {
                // In 64ths, which a table's floats hold exactly.
                Object[] cells = DoubleStream.of(8, 6, 4, 360, 360, 360, 1, 2, 1, 1, 1)
                        .mapToObj(most -> most * (1 + random.nextInt(64)) / 64)
                        .toArray();
                table.append("%s,".repeat(cells.length).formatted(cells) + frame + "\n");
                boats.add("""
                        {"type": "instance", "geometry": "boat", "material": {"type": "matte", "color": [%9$s, %10$s, %11$s]},
                         "transform": {"translate": [%1$s, %2$s, %3$s], "rotate": [%4$s, %5$s, %6$s], "scale": [WIDE, %7$s, %7$s]}}""".formatted(cells).replace("WIDE", String.valueOf((double) cells[6] * (double) cells[7])));
            }
            written.add(String.join(",", boats));
        }
        Files.writeString(folder.resolve("boats.csv"), table);
        String moved = "\"transform\": {\"translate\": [-4, -3, 0]}";

        render("", """
                {"type": "instances", "geometry": "boat", "table": "boats.csv", %s,
                 "material": {"type": "matte", "color": 1}}""".formatted(moved), "rows-#.png");

        for (int frame = 1; frame <= 2; frame++) {
            String group = "{\"type\": \"group\", " + moved + ", \"objects\": [" + written.get(frame - 1) + "]}";
            assertThat(Fixtures.pixels(folder.resolve("rows-" + frame + ".png")))
                    .isEqualTo(picture("", group))
                    .isNotEqualTo(picture("", boat("")));
        }
    }

    @Test
    void aQuaternionOfAnyLengthTurnsAsItsAnglesDo() throws Exception {
        // A third of a turn about (1, 1, 1) takes x to y, y to z and z to x.
        assertThat(picture("", rows("boat", "SELECT 1 x, 0 y, 5 z, 2 qx, 2 qy, 2 qz, 2 qw")))
                .isEqualTo(picture("", boat("\"rotate\": [90, 0, 90], \"translate\": [1, 0, 5]")))
                .isNotEqualTo(picture("", boat("\"translate\": [1, 0, 5]")));
    }

    @Test
    void geometryThatIsItselfFromRowsIsCopiedWhole() throws Exception {
        String pair = ", \"pair\": " + rows("boat", "SELECT id * 3 x, 0 y, 0 z FROM range(2)");

        assertThat(picture(pair, rows("pair", "SELECT 0 x, id * -3 y, 0 z FROM range(2)")))
                .isEqualTo(picture(
                        "",
                        String.join(
                                ",",
                                boat(""),
                                boat("\"translate\": [3, 0, 0]"),
                                boat("\"translate\": [0, -3, 0]"),
                                boat("\"translate\": [3, -3, 0]"))));
    }

    @Test
    void aFinishedJobIsRecognisedWithoutItsRowsAndAChangedOneIsNot() throws Exception {
        Files.writeString(folder.resolve("boats.csv"), "x,y,z,frame\n0,0,0,1\n2,0,0,2\n");
        String boats = "{\"type\": \"instances\", \"geometry\": \"boat\", \"table\": \"boats.csv\"}";
        render("", boats, "#.png");
        byte[] first = Fixtures.pixels(folder.resolve("2.png"));

        SPARK.context().setJobGroup("again", "");
        render("", boats, "#.png");
        SPARK.context().clearJobGroup();
        assertThat(SPARK.context().statusTracker().getJobIdsForGroup("again")).isEmpty();

        Fixtures.writeModel(folder.resolve("sail.obj"), 3);
        render("", boats, "#.png");
        assertThat(Fixtures.pixels(folder.resolve("2.png"))).isNotEqualTo(first);
    }

    @Test
    void aFloorLiesUnderTheLowestCopy() throws Exception {
        String floor = ", {\"type\": \"floor\", \"material\": {\"type\": \"matte\"}}";

        assertThat(picture("", rows("boat", "SELECT 0 x, -2 y, 0 z, 180 rz") + floor))
                .isEqualTo(picture("", boat("\"rotate\": [0, 0, 180], \"translate\": [0, -2, 0]") + floor));
    }

    @Test
    void tooManyRowsAndNoTableAreRefused() {
        assertThatThrownBy(() -> picture("", rows("boat", "SELECT id x, 0 y, 0 z FROM range(1000001)")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("2000002 objects, and a scene may have at most 2000000");
        assertThatThrownBy(() -> picture("", "{\"type\": \"instances\", \"geometry\": \"boat\"}"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("need a \"table\" or \"sql\"");
    }
}
