package org.glintfarm.gltf;

import de.javagl.jgltf.model.GltfConstants;
import java.util.Arrays;
import org.glintfarm.model.Ints;

/**
 * A primitive's triangles over just the vertices that they use. Primitives often share one long list of vertices.
 *
 * @param used each vertex's number in the file, ascending
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Topology(int[] triangles, int[] used) {
    /** Takes over {@code indices}. */
    static Topology of(int[] indices, int mode) {
        int[] triangles = mode == GltfConstants.GL_TRIANGLES
                ? whole(indices)
                : unrolled(indices, mode == GltfConstants.GL_TRIANGLE_FAN);
        if (triangles.length == 0) {
            return new Topology(triangles, triangles);
        }
        int lowest = Integer.MAX_VALUE;
        int highest = 0;
        for (int vertex : triangles) {
            lowest = Math.min(lowest, vertex);
            highest = Math.max(highest, vertex);
        }
        int[] numbers = new int[highest - lowest + 1];
        for (int vertex : triangles) {
            numbers[vertex - lowest] = 1;
        }
        Ints used = new Ints(numbers.length);
        for (int at = 0; at < numbers.length; at++) {
            if (numbers[at] != 0) {
                numbers[at] = used.size();
                used.add(lowest + at);
            }
        }
        for (int at = 0; at < triangles.length; at++) {
            triangles[at] = numbers[triangles[at] - lowest];
        }
        return new Topology(triangles, used.toArray());
    }

    private static int[] whole(int[] indices) {
        return indices.length % 3 == 0 ? indices : Arrays.copyOf(indices, indices.length / 3 * 3);
    }

    private static int[] unrolled(int[] indices, boolean fan) {
        int[] triangles = new int[3 * Math.max(0, indices.length - 2)];
        for (int triangle = 0; triangle < indices.length - 2; triangle++) {
            int swap = fan ? 0 : triangle % 2;
            triangles[3 * triangle] = indices[fan ? 0 : triangle];
            triangles[3 * triangle + 1] = indices[triangle + 1 + swap];
            triangles[3 * triangle + 2] = indices[triangle + 2 - swap];
        }
        return triangles;
    }
}
