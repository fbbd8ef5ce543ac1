package org.glintfarm.model;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.glintfarm.document.Value;
import org.glintfarm.model.PlyHeader.Table;
import org.glintfarm.scene.Mesh;
import org.glintfarm.storage.Location;

/** Reads a PLY file, text or binary, as a mesh or as spheres. */
public final class PlyReader {
    private final ModelInput input;
    private final PlyHeader header;
    private final Table vertices;
    private final Map<Integer, PlyRows.Target> targets = new HashMap<>();

    public PlyReader(ModelInput input) throws IOException {
        this.input = input;
        header = PlyHeader.read(input);
        vertices = header.tables().stream()
                .filter(table -> table.name().equals("vertex") && has(table, "x", "y", "z"))
                .findFirst()
                .orElseThrow(
                        () -> input.fileError("the header needs an element \"vertex\" with the properties x, y and z"));
    }

    public static Model read(Location file, Companions companions) throws IOException {
        return Model.of(ModelInput.read(file, input -> new PlyReader(input).mesh()));
    }

    public Mesh mesh() throws IOException {
        float[] positions = columns(3, "x", "y", "z");
        float[] normals = columns(3, "nx", "ny", "nz");
        float[] colours = columns(3, colourNames());
        PlyRows rows = new PlyRows(input, header.order());
        Faces faces = new Faces(input, 0);
        for (Table table : header.tables()) {
            int list = cornerList(table);
            if (list >= 0) {
                // No triangle takes fewer than four bytes.
                faces = new Faces(input, (int) Math.min(table.rows(), input.length() / 4));
                rows.readFaces(table, list, faces);
            } else {
                rows.readColumns(table, targetsOf(table));
            }
        }
        decode(colours);
        Normals.clean(normals);
        boolean[] used = usedVertices(faces.triangles());
        checkAndTuckIn(positions, used);
        return new Mesh(positions, faces.finish(positions), normals, colours);
    }

    public Cloud cloud(Consumer<String> warnings) throws IOException {
        boolean hasRadii = has(vertices, "radius");
        float[] spheres = hasRadii ? columns(4, "x", "y", "z", "radius") : columns(4, "x", "y", "z");
        float[] colours = columns(3, colourNames());
        PlyRows rows = new PlyRows(input, header.order());
        for (Table table : header.tables().subList(0, header.tables().indexOf(vertices) + 1)) {
            rows.readColumns(table, targetsOf(table));
        }
        decode(colours);
        return Cloud.of(
                spheres,
                colours,
                hasRadii,
                skipped -> warnings.accept(input.name() + ": skipped " + skipped + " of " + vertices.rows()
                        + " spheres, whose radius is not above 0 or whose numbers are NaN or beyond 1e12"));
    }

    private Map<Integer, PlyRows.Target> targetsOf(Table table) {
        return table.equals(vertices) ? targets : Map.of();
    }

    /** The array that these properties will be read into; empty unless the vertices have them all. */
    private float[] columns(int stride, String... names) {
        if (!has(vertices, names)) {
            return new float[0];
        }
        float[] values = new float[stride * vertices.rows()];
        for (int offset = 0; offset < names.length; offset++) {
            targets.put(vertices.columnOf(names[offset]), new PlyRows.Target(values, stride, offset));
        }
        return values;
    }

    private static boolean has(Table table, String... names) {
        return Arrays.stream(names).allMatch(name -> table.columnOf(name) >= 0);
    }

    private static int cornerList(Table table) {
        for (int column = 0;
                table.name().equals("face") && column < table.properties().size();
                column++) {
            PlyHeader.Property property = table.properties().get(column);
            if (property.lengthType() != null && property.name().startsWith("vertex_ind")) {
                return column;
            }
        }
        return -1;
    }

    private String[] colourNames() {
        if (has(vertices, "r", "g", "b")) {
            return new String[] {"r", "g", "b"};
        }
        String prefix = has(vertices, "diffuse_red") ? "diffuse_" : "";
        return new String[] {prefix + "red", prefix + "green", prefix + "blue"};
    }

    private void decode(float[] colours) {
        if (colours.length > 0) {
            switch (vertices.properties()
                    .get(vertices.columnOf(colourNames()[0]))
                    .type()) {
                case FLOAT, DOUBLE -> VertexColours.decodeFractions(colours);
                case USHORT -> VertexColours.decode(colours, 0xFFFF);
                default -> VertexColours.decode(colours, VertexColours.BYTE);
            }
        }
    }

    private boolean[] usedVertices(Ints triangles) {
        boolean[] used = new boolean[vertices.rows()];
        int[] corners = triangles.array();
        int count = triangles.size();
        for (int at = 0; at < count; at++) {
            int vertex = corners[at];
            if (vertex < 0 || vertex >= used.length) {
                throw input.fileError(
                        "a face names vertex " + vertex + ", but the file has " + used.length + ", counted from 0");
            }
            used[vertex] = true;
        }
        return used;
    }

    /** Moves the vertices that no face uses onto one that some face does, so that they don't widen the bounds. */
    private void checkAndTuckIn(float[] positions, boolean[] used) {
        int anchor = 0;
        while (anchor < used.length - 1 && !used[anchor]) {
            anchor++;
        }
        for (int vertex = 0; vertex < used.length; vertex++) {
            int at = 3 * vertex;
            if (!used[vertex]) {
                System.arraycopy(positions, 3 * anchor, positions, at, 3);
            } else if (!(isCoordinate(positions[at])
                    && isCoordinate(positions[at + 1])
                    && isCoordinate(positions[at + 2]))) {
                throw input.fileError("vertex " + vertex + " has a coordinate that is not a number from -1e12 to 1e12");
            }
        }
    }

    private static boolean isCoordinate(float value) {
        return value >= -Value.LARGEST && value <= Value.LARGEST;
    }
}
