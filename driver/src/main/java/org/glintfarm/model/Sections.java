package org.glintfarm.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Slot;

/** Notes which of a file's triangles have which name and material, and makes a model with a piece for each pair. */
final class Sections {
    /** Some exporters make a group of every face. Past this many pieces, only materials tell them apart. */
    private static final int MOST_NAMED = 10_000;

    private record Label(String name, String material) {}

    private record Run(Label label, int start, int end) {}

    private final List<Run> runs = new ArrayList<>();
    private Label label = new Label("", "");
    private int start;

    /** From this place in the triangles' array on. An empty text stands for none. */
    void begin(int at, String name, String material) {
        Label next = new Label(name, material);
        if (!next.equals(label)) {
            end(at);
            label = next;
        }
    }

    private void end(int at) {
        if (at > start) {
            runs.add(new Run(label, start, at));
        }
        start = at;
    }

    Model model(Surface whole, Function<String, Material> materials) {
        end(whole.triangles().length);
        Map<Label, List<Run>> pieces = grouped(Run::label);
        if (pieces.size() > MOST_NAMED) {
            pieces = grouped(run -> new Label("", run.label().material()));
        }
        Map<String, Integer> places = new LinkedHashMap<>();
        List<Model.Finish> finishes = new ArrayList<>();
        List<Model.Piece> made = new ArrayList<>();
        int[] numbers = new int[whole.positions().length / 3];
        for (Map.Entry<Label, List<Run>> piece : pieces.entrySet()) {
            Surface part = pieces.size() == 1 ? whole : part(whole, piece.getValue(), numbers);
            String material = piece.getKey().material();
            int place =
                    material.isEmpty() ? Model.NO_MATERIAL : places.computeIfAbsent(material, name -> places.size());
            if (place == finishes.size()) {
                finishes.add(new Model.Finish(material, materials.apply(material)));
            }
            // A scan that has both holds the same colours twice.
            if (place >= 0 && hasColourMap(finishes.get(place).material())) {
                part = part.withoutColours();
            }
            made.add(Model.Piece.still(piece.getKey().name(), part.mesh(), place));
        }
        return new Model(made, finishes, List.of(), List.of(), 0);
    }

    private Map<Label, List<Run>> grouped(Function<Run, Label> key) {
        Map<Label, List<Run>> groups = new LinkedHashMap<>();
        runs.forEach(run -> groups.computeIfAbsent(key.apply(run), unused -> new ArrayList<>())
                .add(run));
        return groups;
    }

    private static boolean hasColourMap(Material material) {
        return material.textures().stream().anyMatch(use -> use.slot() == Slot.COLOR);
    }

    /** {@code numbers} is all zeros before and after. Meanwhile it has each vertex's number in the part, plus 1. */
    private static Surface part(Surface whole, List<Run> runs, int[] numbers) {
        Ints triangles =
                new Ints(runs.stream().mapToInt(run -> run.end() - run.start()).sum());
        Ints picked = new Ints(0);
        for (Run run : runs) {
            for (int at = run.start(); at < run.end(); at++) {
                int vertex = whole.triangles()[at];
                if (numbers[vertex] == 0) {
                    picked.add(vertex);
                    numbers[vertex] = picked.size();
                }
                triangles.add(numbers[vertex] - 1);
            }
        }
        Arrays.stream(picked.toArray()).forEach(vertex -> numbers[vertex] = 0);
        return whole.with(triangles.toArray(), picked.size(), picked::get);
    }
}
