package org.glintfarm.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.glintfarm.api.Fixtures;
import org.glintfarm.scene.Layer;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.tile.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepSharingTest {
    @TempDir
    Path folder;

    private Sweep sweep(int rows, IntFunction<Map<String, String>> cells) throws IOException {
        Path scene = Fixtures.still(folder);
        for (int height = 1; height <= 3; height++) {
            StringBuilder fan = new StringBuilder("v -2 0 0\nv -1 0 0\n");
            for (int blade = 1; blade <= 100; blade++) {
                fan.append("v %s %s 0\nf 1 -2 -1\n".formatted(-1 - blade / 50.0, height * Math.sin(blade / 32.0)));
            }
            Files.writeString(folder.resolve(height + ".obj"), fan);
        }
        return new Sweep(
                Shot.variants(
                        Fixtures.STORAGE.locate(scene.toString()),
                        ModelOptions.NONE,
                        List.of("objects[1].file=1.obj", "image={\"width\": 40, \"height\": 24}"),
                        ShotOptions.NONE,
                        TableReader.NONE),
                IntStream.rangeClosed(1, rows)
                        .mapToObj(row -> new SweepRow("rows", row, cells.apply(row), Map.of()))
                        .toList(),
                OptionalInt.empty());
    }

    private static List<Layer> stillLayers(Sweep sweep) {
        return sweep.order().stream()
                .map(row -> sweep.layOut(sweep.scene(row)).still())
                .toList();
    }

    @Test
    void aModelStaysBuiltWhileOthersMoveAndItsMaterialChanges() throws IOException {
        Sweep sweep = sweep(
                6,
                row -> Map.of(
                        "objects[0].radius",
                        "0." + row,
                        "objects[1].material",
                        row % 2 == 0 ? "clay" : "{\"type\": \"matte\", \"color\": 0." + row + "}"));
        assertThat(stillLayers(sweep).stream().distinct())
                .singleElement()
                .satisfies(still ->
                        assertThat(still.objects()).extracting(SceneObject::id).containsExactly(1, 2));
    }

    @Test
    void eachOfAFewModelsIsReadOnceAndItsRowsGoTogether() throws IOException {
        Sweep sweep = sweep(9, row -> Map.of("objects[0].radius", "0." + row, "objects[1].file", 1 + row % 3 + ".obj"));
        IdentityHashMap<Object, Integer> meshes = new IdentityHashMap<>();
        IntStream.of(sweep.frames())
                .forEach(row -> sweep.scene(row)
                        .objects()
                        .filter(object -> object.shape() instanceof Mesh)
                        .forEach(object -> meshes.merge(object.shape(), 1, Integer::sum)));
        assertThat(meshes.values()).containsExactly(3, 3, 3);
        assertThat(sweep.order()).containsExactly(1, 4, 7, 2, 5, 8, 3, 6, 9);
        assertThat(stillLayers(sweep).stream().distinct()).hasSize(3);
    }

    @Test
    void theLayoutChangesNoPixel() throws IOException {
        List<List<String>> choices = List.of(
                List.of("render.integrator", "whitted", "path"),
                List.of("objects[1].file", "1.obj", "2.obj", "3.obj"),
                List.of("objects[1].transform.translate", "0 0 0", "2 0 1"),
                List.of("objects[1].material", "clay", "{\"type\": \"matte\", \"emission\": 2}"),
                List.of("objects[2].material", "clay", "{\"type\": \"phong\", \"diffuse\": 0.3, \"reflection\": 0.5}"),
                List.of("objects[0]", "null", "{\"type\": \"sphere\", \"center\": [0, 1, 0], \"radius\": 0.5}"));
        SplittableRandom random = new SplittableRandom(8);
        Sweep sweep = sweep(24, row -> {
            Map<String, String> cells = new LinkedHashMap<>();
            choices.forEach(choice -> cells.put(choice.get(0), choice.get(random.nextInt(1, choice.size()))));
            return cells;
        });
        for (int row : sweep.frames()) {
            Scene scene = sweep.scene(row);
            assertThat(pixels(sweep.layOut(scene))).as("row %d", row).isEqualTo(pixels(scene));
        }
    }

    private static byte[] pixels(Scene scene) {
        return Stage.of(scene).render(scene.picture().whole(), () -> false).pixels();
    }
}
