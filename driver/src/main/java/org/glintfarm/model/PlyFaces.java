package org.glintfarm.model;

import java.io.IOException;
import java.util.List;
import org.glintfarm.model.PlyHeader.Table;

/** Reads a PLY file's faces or strips, and checks them against its vertices. */
final class PlyFaces {
    private final ModelInput input;
    private final int vertexCount;
    private final Sections sections = new Sections();
    private final PlyCorners splits = new PlyCorners();
    private final Ints corners = new Ints(4);
    private final List<String> textures;
    private Faces faces;

    PlyFaces(ModelInput input, int vertexCount, List<String> textures) {
        this.input = input;
        this.vertexCount = vertexCount;
        this.textures = textures;
        faces = new Faces(input, 0);
        useTexture(0);
    }

    /** The column of the corners; -1 if these are no faces. */
    static int cornerList(Table table) {
        boolean isFaces = table.rows() > 0 && List.of("face", "tristrips").contains(table.name());
        return isFaces ? table.listOf("vertex_ind") : -1;
    }

    Sections sections() {
        return sections;
    }

    void read(Table table, PlyRows rows, boolean withColours) throws IOException {
        int cornerList = cornerList(table);
        int coordinateList = table.listOf("texcoord");
        int textureNumber = table.columnOf("texnumber");
        int[] rgb = withColours ? table.colourColumns() : new int[0];
        if (rgb.length > 0) {
            splits.useColours(rgb, table.properties().get(rgb[0]).type());
        }
        boolean isStrips = table.name().equals("tristrips");
        // No triangle takes fewer than four bytes.
        faces = new Faces(input, (int) Math.min(table.rows(), input.length() / 4));
        PlyRows.Row values = new PlyRows.Row(table, cornerList, coordinateList);
        int row = 0;
        while (row < table.rows()) {
            int copied = isStrips ? 0 : rows.copyTriangles(table, table.rows() - row, faces.triangles());
            row += Math.max(1, copied);
            if (copied > 0) {
                continue;
            }
            rows.read(values);
            if (textureNumber >= 0) {
                useTexture((int) values.plain[textureNumber]);
            }
            if (isStrips) {
                addStrips(values.corners);
            } else if (coordinateList >= 0 || rgb.length > 0) {
                faces.add(splits.of(values, this::checked));
            } else {
                faces.add(values.corners);
            }
        }
    }

    private void useTexture(int number) {
        sections.begin(
                faces.triangles().size(), "", number >= 0 && number < textures.size() ? textures.get(number) : "");
    }

    /** -1 ends a strip. Every other triangle of a strip is written the other way round. */
    private void addStrips(Ints strip) {
        int length = 0;
        for (int at = 0; at < strip.size(); at++) {
            length = strip.get(at) == -1 ? 0 : length + 1;
            if (length >= 3) {
                corners.clear();
                corners.add(strip.get(at - 1 - length % 2));
                corners.add(strip.get(at - 2 + length % 2));
                corners.add(strip.get(at));
                faces.add(corners);
            }
        }
    }

    /** These faces over the file's vertices, which come without triangles. */
    Surface over(Surface vertices) {
        boolean[] used = new boolean[vertexCount];
        if (splits.isEmpty()) {
            markCorners(used);
        } else {
            splits.vertices().forEach(vertex -> used[vertex] = true);
        }
        checkAndTuckIn(vertices.positions(), used);
        Surface own = splits.isEmpty() ? vertices : splits.split(vertices);
        return new Surface(
                own.positions(), faces.finish(own.positions()), own.normals(), own.colours(), own.coordinates());
    }

    private void markCorners(boolean[] used) {
        int[] named = faces.triangles().array();
        int count = faces.triangles().size();
        for (int at = 0; at < count; at++) {
            used[checked(named[at])] = true;
        }
    }

    private int checked(int vertex) {
        if (vertex < 0 || vertex >= vertexCount) {
            throw input.fileError(
                    "a face names vertex " + vertex + ", but the file has " + vertexCount + ", counted from 0");
        }
        return vertex;
    }

    /** Moves the vertices that no face uses onto one that some face does, so that they don't widen the bounds. */
    private void checkAndTuckIn(float[] positions, boolean[] used) {
        int anchor = 0;
        while (anchor < used.length - 1 && !used[anchor]) {
            anchor++;
        }
        for (int vertex = 0; vertex < used.length; vertex++) {
            if (used[vertex]) {
                input.checkPoint(
                        positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2], "vertex", vertex);
            } else {
                System.arraycopy(positions, 3 * anchor, positions, 3 * vertex, 3);
            }
        }
    }
}
