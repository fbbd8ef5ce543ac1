package org.glintfarm.model;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.glintfarm.document.Place;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Mesh;
import org.glintfarm.storage.Location;

/** Reads Wavefront OBJ: vertices with their colours, normals, faces and smoothing groups. It passes over the rest. */
public final class ObjReader {
    /** A corner's shading is this, a normal's index from 0, or {@code FLAT - 1 - n} for the nth smoothing group. */
    private static final int FLAT = -1;

    private final ModelInput input;
    private final Floats positions = new Floats();
    private final Floats colours = new Floats();
    private final Floats normals = new Floats();
    private final Faces faces;
    private final Ints corners = new Ints(4);
    private final Pairs vertices = new Pairs();
    private final Map<String, Integer> groups = new HashMap<>();
    private final References toPositions = new References("vertex", positions);
    private final References toNormals = new References("normal", normals);
    private final double[] extras = new double[3];
    private int group = FLAT;

    private ObjReader(ModelInput input) {
        this.input = input;
        faces = new Faces(input, 0);
    }

    public static Model read(Location file, Companions companions) throws IOException {
        return Model.of(ModelInput.<Mesh>read(file, ObjReader::read));
    }

    public static Mesh read(ModelInput input) throws IOException {
        ObjReader reader = new ObjReader(input);
        while (input.nextWordOfAnyLine()) {
            reader.statement();
            input.nextLine();
        }
        return reader.mesh();
    }

    private void statement() throws IOException {
        if (input.wordIs("v")) {
            vertex();
        } else if (input.wordIs("f")) {
            face();
        } else if (input.wordIs("vn")) {
            for (int axis = 0; axis < 3; axis++) {
                normals.add(component());
            }
            input.checkCount(normals.size() / 3, "normals");
        } else if (input.wordIs("s")) {
            boolean off =
                    !input.nextWord() || input.wordIs("off") || input.word().equals("0");
            group = off ? FLAT : groups.computeIfAbsent(input.word(), name -> FLAT - 1 - groups.size());
        }
    }

    private void vertex() throws IOException {
        for (int axis = 0; axis < 3; axis++) {
            double coordinate = component();
            if (!(Math.abs(coordinate) <= Value.LARGEST)) {
                throw input.error("a coordinate must be a number from -1e12 to 1e12, not " + Place.quote(input.word()));
            }
            positions.add(coordinate);
        }
        input.checkCount(positions.size() / 3, "vertices");
        // Three more numbers are a colour. One is a weight, which only curves use.
        int count = 0;
        while (count < 3 && input.nextWord()) {
            extras[count++] = input.number();
        }
        if (count == 3) {
            padColours(positions.size() - 3);
            for (double channel : extras) {
                colours.add(channel);
            }
        }
    }

    private void padColours(int size) {
        while (colours.size() < size) {
            colours.add(1);
        }
    }

    private double component() throws IOException {
        if (!input.nextWord()) {
            throw input.error("expected three numbers: x y z");
        }
        return input.number();
    }

    private void face() throws IOException {
        corners.clear();
        while (input.nextWord()) {
            int position = toPositions.resolve(input.field(0));
            // Some files name normals without having any.
            double normal = normals.size() == 0 ? 0 : input.field(2);
            corners.add(vertices.numberOf(position, normal == 0 ? group : toNormals.resolve(normal)));
        }
        if (corners.size() < 3) {
            throw input.error("a face needs at least three corners");
        }
        input.checkCount(vertices.size(), "vertices");
        faces.add(corners);
    }

    /** The mesh has a vertex for each pair of a position and a shading that some face uses. */
    private Mesh mesh() {
        toPositions.check();
        toNormals.check();
        float[] points = gather(positions.toArray(), vertices::first);
        int[] triangles = faces.finish(points);
        float[] tints = new float[0];
        if (colours.size() > 0) {
            padColours(positions.size());
            tints = gather(colours.toArray(), vertices::first);
            VertexColours.decodeFractions(tints);
        }
        boolean flat = normals.size() == 0 && groups.isEmpty();
        float[] shading = flat ? new float[0] : gather(normals.toArray(), vertices::second);
        Normals.clean(shading);
        if (IntStream.range(0, vertices.size()).anyMatch(this::isInGroup)) {
            Normals.average(points, triangles, shading, this::isInGroup);
        }
        return new Mesh(points, triangles, shading, tints);
    }

    private boolean isInGroup(int vertex) {
        return vertices.second(vertex) < FLAT;
    }

    /** Three values for each vertex; zeros where its index is negative. */
    private float[] gather(float[] source, IntUnaryOperator indexOf) {
        float[] gathered = new float[3 * vertices.size()];
        for (int vertex = 0; vertex < vertices.size(); vertex++) {
            int index = indexOf.applyAsInt(vertex);
            if (index >= 0) {
                System.arraycopy(source, 3 * index, gathered, 3 * vertex, 3);
            }
        }
        return gathered;
    }

    /** The indices into one list. They count from 1, or back from its end so far, and may name what comes later. */
    private final class References {
        private final String kind;
        private final Floats list;
        private int farthestAhead;
        private Place whereAhead = Place.of("");

        References(String kind, Floats list) {
            this.kind = kind;
            this.list = list;
        }

        int resolve(double written) {
            int count = list.size() / 3;
            int index = (int) written;
            if (index != written || index == 0 || index < -count) {
                throw input.error(Place.quote(input.word()) + " names no " + kind + "; there are " + count
                        + " so far, counted from 1");
            }
            if (index > count && index > farthestAhead) {
                farthestAhead = index;
                whereAhead = input.place();
            }
            return index < 0 ? count + index : index - 1;
        }

        void check() {
            if (farthestAhead > list.size() / 3) {
                throw whereAhead.error(
                        "a face names " + kind + " " + farthestAhead + ", but the file has " + list.size() / 3);
            }
        }
    }
}
