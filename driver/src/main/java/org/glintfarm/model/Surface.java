package org.glintfarm.model;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Mapping;
import org.glintfarm.scene.Mesh;

/** The arrays of a {@link Mesh}, before they cost a digest. {@code coordinates} has u and v, as the file has them. */
@SuppressWarnings("ArrayRecordComponent") // never compared
record Surface(float[] positions, int[] triangles, float[] normals, float[] colours, float[] coordinates) {
    /** In OBJ and PLY, v runs up the picture. */
    Mesh mesh() {
        float[] flipped = new float[coordinates.length];
        for (int at = 0; at < flipped.length; at++) {
            float value = Math.abs(coordinates[at]) <= Value.LARGEST ? coordinates[at] : 0;
            flipped[at] = at % 2 == 0 ? value : 1 - value;
        }
        Mapping mapping =
                flipped.length == 0 ? Mapping.NONE : new Mapping(List.of(flipped), new float[0], new float[0]);
        return new Mesh(positions, triangles, normals, colours, mapping);
    }

    Surface withoutColours() {
        return new Surface(positions, triangles, normals, new float[0], coordinates);
    }

    /** Other triangles, over {@code count} vertices that are picked from these. */
    Surface with(int[] otherTriangles, int count, IntUnaryOperator picked) {
        return new Surface(
                gather(positions, 3, count, picked),
                otherTriangles,
                gather(normals, 3, count, picked),
                gather(colours, 3, count, picked),
                gather(coordinates, 2, count, picked));
    }

    /** {@code stride} values for each vertex, or none if the source is empty; zeros where the index is negative. */
    static float[] gather(float[] source, int stride, int count, IntUnaryOperator indexOf) {
        float[] gathered = new float[source.length == 0 ? 0 : stride * count];
        for (int vertex = 0; stride * vertex < gathered.length; vertex++) {
            int index = indexOf.applyAsInt(vertex);
            for (int part = 0; index >= 0 && part < stride; part++) {
                gathered[stride * vertex + part] = source[stride * index + part];
            }
        }
        return gathered;
    }
}
