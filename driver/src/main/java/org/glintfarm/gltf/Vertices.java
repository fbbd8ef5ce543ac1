package org.glintfarm.gltf;

import org.glintfarm.scene.Mesh;

/** What morphing and skinning change of a mesh. Normals and tangents may be empty; a tangent has four numbers. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Vertices(float[] positions, float[] normals, float[] tangents) {
    static Vertices of(Mesh mesh) {
        return new Vertices(mesh.positions(), mesh.normals(), mesh.mapping().tangents());
    }

    Vertices copy() {
        return new Vertices(positions.clone(), normals.clone(), tangents.clone());
    }

    /** Adds a morph target, whose tangents have three numbers. */
    void add(Vertices target, float weight) {
        add(positions, 3, target.positions, weight);
        add(normals, 3, target.normals, weight);
        add(tangents, 4, target.tangents, weight);
    }

    private static void add(float[] values, int width, float[] shifts, float weight) {
        int count = Math.min(values.length / width, shifts.length / 3);
        for (int vertex = 0; vertex < count; vertex++) {
            for (int axis = 0; axis < 3; axis++) {
                values[width * vertex + axis] += weight * shifts[3 * vertex + axis];
            }
        }
    }
}
