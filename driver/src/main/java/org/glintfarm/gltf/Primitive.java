package org.glintfarm.gltf;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Mapping;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Transform;

/** One primitive's mesh at rest, and what can deform it. */
record Primitive(Mesh rest, List<Vertices> targets, Influences influences, Pointer at) {
    /** Morphed, and then skinned unless there are no joints. */
    Mesh posed(double[] weights, List<Transform> joints) {
        if (joints.isEmpty() && Arrays.stream(weights).allMatch(weight -> weight == 0)) {
            return rest;
        }
        Vertices vertices = Vertices.of(rest).copy();
        for (int target = 0; target < Math.min(weights.length, targets.size()); target++) {
            if (weights[target] != 0) {
                vertices.add(targets.get(target), (float) weights[target]);
            }
        }
        int[] triangles = rest.triangles();
        if (!joints.isEmpty()) {
            influences.move(vertices, joints);
            if (joints.get(0).determinant() < 0) {
                triangles = mirrored(vertices);
            }
        }
        for (float coordinate : vertices.positions()) {
            if (!(Math.abs(coordinate) <= Value.LARGEST)) {
                throw at.error("its joints or morph targets move it beyond 1e12");
            }
        }
        Mapping mapping = new Mapping(
                rest.mapping().coordinates(),
                vertices.tangents(),
                rest.mapping().opacities());
        return new Mesh(vertices.positions(), triangles, vertices.normals(), rest.colours(), mapping);
    }

    /** A mirrored skeleton turns the triangles and tangent frames inside out; this turns them back. */
    private int[] mirrored(Vertices vertices) {
        for (int sign = 3; sign < vertices.tangents().length; sign += 4) {
            vertices.tangents()[sign] *= -1;
        }
        int[] triangles = rest.triangles();
        return IntStream.range(0, triangles.length)
                .map(corner -> triangles[corner - corner % 3 + (3 - corner % 3) % 3])
                .toArray();
    }
}
