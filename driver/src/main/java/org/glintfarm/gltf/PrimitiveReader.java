package org.glintfarm.gltf;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.glintfarm.scene.Mapping;
import org.glintfarm.scene.Mesh;

/** Reads the attributes of one primitive that is made of triangles. */
final class PrimitiveReader {
    private static final float[] NONE = new float[0];

    private final MeshPrimitive json;
    private final Pointer at;
    private final Accessors accessors;
    private final Map<String, Integer> attributes;
    private final Rows positions;
    private final Topology topology;

    PrimitiveReader(MeshPrimitive json, int mode, Pointer at, Accessors accessors) {
        this.json = json;
        this.at = at;
        this.accessors = accessors;
        attributes = json.getAttributes();
        positions = accessors.exact(at.required(attributes.get("POSITION"), "POSITION"), at.key("POSITION"), "VEC3");
        accessors.spend(positions.count(), at);
        int[] indices = json.getIndices() == null
                ? IntStream.range(0, positions.count()).toArray()
                : accessors.indices(json.getIndices(), at, positions.count());
        topology = Topology.of(indices, mode);
    }

    Primitive read() {
        float[] normals = attribute(attributes, "NORMAL", 3);
        float[] tangents = normals.length == 0 ? NONE : attribute(attributes, "TANGENT", 4);
        Optional<Rows> colours = rows(attributes, "COLOR_0", "VEC3", "VEC4");
        Mapping mapping = new Mapping(
                sets("TEXCOORD_", 2),
                tangents,
                colours.filter(rows -> rows.width() == 4)
                        .map(rows -> fractions(select(rows, 3, 1)))
                        .orElse(NONE));
        Mesh mesh = new Mesh(
                select(positions, 0, 3),
                topology.triangles(),
                normals,
                colours.map(rows -> fractions(select(rows, 0, 3))).orElse(NONE),
                mapping);
        List<Vertices> targets = Pointer.all(json.getTargets()).stream()
                .map(target -> new Vertices(
                        attribute(target, "POSITION", 3),
                        attribute(target, "NORMAL", 3),
                        attribute(target, "TANGENT", 3)))
                .toList();
        List<float[]> joints = sets("JOINTS_", 4);
        List<float[]> weights = sets("WEIGHTS_", 4);
        if (joints.size() != weights.size()) {
            throw at.error("has " + joints.size() + " sets of JOINTS, but " + weights.size() + " of WEIGHTS");
        }
        return new Primitive(mesh, targets, new Influences(joints, weights), at);
    }

    private List<float[]> sets(String prefix, int width) {
        List<float[]> sets = new ArrayList<>();
        while (attributes.containsKey(prefix + sets.size())) {
            sets.add(attribute(attributes, prefix + sets.size(), width));
        }
        return sets;
    }

    private float[] attribute(Map<String, Integer> owner, String name, int width) {
        return rows(owner, name, "VEC" + width)
                .map(rows -> select(rows, 0, width))
                .orElse(NONE);
    }

    private Optional<Rows> rows(Map<String, Integer> owner, String name, String... types) {
        Integer index = owner.get(name);
        if (index == null) {
            return Optional.empty();
        }
        Rows rows = accessors.floats(index, at.key(name), types);
        if (rows.count() != positions.count()) {
            throw at.key(name)
                    .error("accessors[" + index + "] has " + rows.count() + " elements, but POSITION has "
                            + positions.count());
        }
        return Optional.of(rows);
    }

    private float[] select(Rows rows, int firstColumn, int columns) {
        accessors.spend((long) topology.used().length * columns, at);
        return rows.select(topology.used(), firstColumn, columns);
    }

    private static float[] fractions(float[] values) {
        float[] clamped = new float[values.length];
        for (int place = 0; place < values.length; place++) {
            clamped[place] = Math.max(0, Math.min(1, values[place]));
        }
        return clamped;
    }
}
