package org.glintfarm.model;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** An OBJ file's lists, and a vertex for each combination of position, shading and texture vertex that a face uses. */
final class ObjVertices {
    /** A corner's shading is this, a normal's index from 0, or {@code FLAT - 1 - n} for the nth smoothing group. */
    private static final int FLAT = -1;

    private static final int UNMAPPED = -1;

    private static final int POSITION = 0;
    private static final int COORDINATES = 1;
    private static final int SHADING = 2;

    private final ModelInput input;
    private final ObjList positions;
    private final ObjList coordinates;
    private final ObjList normals;
    private final Floats colours = new Floats();
    private final Triples vertices = new Triples();
    private final Map<String, Integer> groups = new HashMap<>();
    private final double[] extras = new double[3];
    private final int[] indices = new int[3];
    private int group = FLAT;

    ObjVertices(ModelInput input) {
        this.input = input;
        positions = new ObjList(input, "vertex", 3);
        coordinates = new ObjList(input, "texture vertex", 2);
        normals = new ObjList(input, "normal", 3);
    }

    void readPosition() throws IOException {
        positions.add(input.coordinate(), input.coordinate(), input.coordinate());
        // Three more numbers are a colour. One is a weight, which only curves use.
        int count = 0;
        while (count < 3 && input.nextWord()) {
            extras[count++] = input.number();
        }
        if (count == 3) {
            padColours(positions.count() - 1);
            for (double channel : extras) {
                colours.add(channel);
            }
        }
    }

    void readCoordinates() throws IOException {
        coordinates.add(input.nextWord() ? input.number() : 0, input.nextWord() ? input.number() : 0, 0);
    }

    void readNormal() throws IOException {
        normals.add(input.component(), input.component(), input.component());
    }

    void readSmoothingGroup() throws IOException {
        boolean off = !input.nextWord() || input.wordIs("off") || input.word().equals("0");
        group = off ? FLAT : groups.computeIfAbsent(input.word(), name -> FLAT - 1 - groups.size());
    }

    /** The vertex that the word names. */
    int corner() {
        input.indices(indices);
        int vertex = vertices.numberOf(
                positions.resolve(indices[POSITION]),
                coordinates.resolveOr(indices[COORDINATES], UNMAPPED),
                normals.resolveOr(indices[SHADING], group));
        input.checkCount(vertex, "vertices");
        return vertex;
    }

    Surface surface(Faces faces) {
        float[] points = gather(positions.values(), 3, POSITION);
        int[] triangles = faces.finish(points);
        float[] shading = gather(normals.values(), 3, SHADING);
        Normals.clean(shading);
        if (!groups.isEmpty()) {
            shading = shading.length == 0 ? new float[points.length] : shading;
            smoothGroups(points, triangles, shading);
        }
        return new Surface(
                points,
                triangles,
                shading,
                gather(colours(), 3, POSITION),
                gather(coordinates.values(), 2, COORDINATES));
    }

    /** Every position, used or not. */
    Surface points() {
        return new Surface(positions.values(), new int[0], new float[0], colours(), new float[0]);
    }

    /** A group is smooth across the seams of its texture too. */
    private void smoothGroups(float[] points, int[] triangles, float[] shading) {
        if (IntStream.range(0, vertices.size()).anyMatch(this::isInGroup)) {
            Triples shared = new Triples();
            int[] sharing = IntStream.range(0, vertices.size())
                    .map(vertex -> shared.numberOf(vertices.get(vertex, POSITION), vertices.get(vertex, SHADING), 0))
                    .toArray();
            Normals.average(points, triangles, shading, sharing, this::isInGroup);
        }
    }

    private boolean isInGroup(int vertex) {
        return vertices.get(vertex, SHADING) < FLAT;
    }

    private float[] colours() {
        padColours(colours.size() > 0 ? positions.count() : 0);
        float[] linear = colours.toArray();
        VertexColours.decodeFractions(linear);
        return linear;
    }

    private void padColours(int count) {
        while (colours.size() < 3 * count) {
            colours.add(1);
        }
    }

    private float[] gather(float[] list, int stride, int part) {
        return Surface.gather(list, stride, vertices.size(), vertex -> vertices.get(vertex, part));
    }
}
