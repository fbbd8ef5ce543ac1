package org.glintfarm.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Skin;
import de.javagl.jgltf.model.GltfConstants;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.glintfarm.model.Model;
import org.glintfarm.model.Playing;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.jspecify.annotations.Nullable;

/** Turns the nodes' meshes into pieces. Nodes that show a mesh in the same pose share its shapes. */
final class Pieces {
    private static final Playing<List<Transform>> NO_JOINTS = new Playing.Still<>(List.of());
    private static final long NUMBERS_PER_PIECE = 16;

    private final GlTF json;
    private final Pointer root;
    private final Accessors accessors;
    private final Hierarchy hierarchy;
    private final Clips clips;
    private final Map<Geometry, Primitive> primitives = new HashMap<>();
    private final Map<Integer, Playing<List<Transform>>> skins = new HashMap<>();
    private boolean skippedAny;

    /** Exporters write a mesh again for each material that it appears in. */
    private record Geometry(
            Map<String, Integer> attributes, @Nullable Integer indices, int mode, List<Map<String, Integer>> targets) {}

    Pieces(GlTF json, Pointer root, Accessors accessors, Hierarchy hierarchy, Clips clips) {
        this.json = json;
        this.root = root;
        this.accessors = accessors;
        this.hierarchy = hierarchy;
        this.clips = clips;
    }

    /** Whether there were points or lines. */
    boolean skippedAny() {
        return skippedAny;
    }

    List<Model.Piece> of(int index) {
        Node node = json.getNodes().get(index);
        if (node.getMesh() == null) {
            return List.of();
        }
        Pointer nodeAt = root.item("nodes", index);
        var mesh = nodeAt.pick(json.getMeshes(), "meshes", node.getMesh());
        String name = Objects.requireNonNullElse(node.getName(), Objects.requireNonNullElse(mesh.getName(), ""));
        List<MeshPrimitive> parts = Pointer.all(mesh.getPrimitives());
        int targets = parts.stream()
                .mapToInt(part -> Pointer.all(part.getTargets()).size())
                .max()
                .orElse(0);
        List<Float> given = Pointer.all(node.getWeights() == null ? mesh.getWeights() : node.getWeights());
        double[] rest = given.stream()
                .mapToDouble(weight -> nodeAt.number(weight, "weights", 0))
                .toArray();
        Playing<double[]> weights = clips.play(index, "weights", Arrays.copyOf(rest, targets));
        accessors.spend(NUMBERS_PER_PIECE * parts.size(), nodeAt);
        List<Model.Piece> pieces = new ArrayList<>();
        for (int part = 0; part < parts.size(); part++) {
            Pointer at = root.item("meshes", node.getMesh()).item("primitives", part);
            int material = material(parts.get(part), at);
            primitive(parts.get(part), at)
                    .ifPresent(primitive -> pieces.add(piece(name, index, primitive, weights, material)));
        }
        return pieces;
    }

    private Model.Piece piece(String name, int node, Primitive primitive, Playing<double[]> weights, int material) {
        Pointer at = root.item("nodes", node);
        Integer skin = json.getNodes().get(node).getSkin();
        if (skin == null || primitive.influences().isEmpty()) {
            return new Model.Piece(name, shape(primitive, weights, NO_JOINTS), hierarchy.world(node, at), material);
        }
        Playing<List<Transform>> joints = skins.computeIfAbsent(skin, unused -> joints(skin, at));
        primitive.influences().check(joints.at(0).size(), primitive.at());
        // The joints alone place a skinned mesh.
        return new Model.Piece(
                name, shape(primitive, weights, joints), new Playing.Still<>(Transform.IDENTITY), material);
    }

    private Playing<Shape> shape(Primitive primitive, Playing<double[]> weights, Playing<List<Transform>> joints) {
        Playing<Shape> shape = Playing.of(
                seconds -> primitive.posed(weights.at(seconds), joints.at(seconds)), List.of(weights, joints));
        if (!shape.equals(new Playing.Still<Shape>(primitive.rest()))) {
            accessors.spend(primitive.rest().positions().length, primitive.at());
        }
        return shape;
    }

    private int material(MeshPrimitive part, Pointer at) {
        if (part.getMaterial() == null) {
            return Model.NO_MATERIAL;
        }
        at.pick(json.getMaterials(), "materials", part.getMaterial());
        return part.getMaterial();
    }

    private Optional<Primitive> primitive(MeshPrimitive part, Pointer at) {
        int mode = Objects.requireNonNullElse(part.getMode(), GltfConstants.GL_TRIANGLES);
        if (mode < GltfConstants.GL_POINTS || mode > GltfConstants.GL_TRIANGLE_FAN) {
            throw at.error("mode must be from 0 to 6, not " + mode);
        }
        skippedAny |= mode < GltfConstants.GL_TRIANGLES;
        if (mode < GltfConstants.GL_TRIANGLES
                || !at.required(part.getAttributes(), "attributes").containsKey("POSITION")) {
            return Optional.empty();
        }
        Geometry geometry = new Geometry(part.getAttributes(), part.getIndices(), mode, Pointer.all(part.getTargets()));
        return Optional.of(primitives.computeIfAbsent(
                        geometry, unused -> new PrimitiveReader(part, mode, at, accessors).read()))
                .filter(primitive -> primitive.rest().primitiveCount() > 0);
    }

    /** For each joint, what carries a vertex from the mesh at rest into the world. */
    private Playing<List<Transform>> joints(int index, Pointer from) {
        Skin skin = from.pick(json.getSkins(), "skins", index);
        Pointer at = root.item("skins", index);
        List<Playing<Transform>> worlds = Pointer.all(skin.getJoints()).stream()
                .map(joint -> hierarchy.world(joint, at))
                .toList();
        if (worlds.isEmpty()) {
            throw at.error("has no joints");
        }
        Optional<Rows> matrices = Optional.ofNullable(skin.getInverseBindMatrices())
                .map(accessor -> accessors.floats(accessor, at.key("inverseBindMatrices"), "MAT4"));
        if (matrices.isPresent() && matrices.get().count() < worlds.size()) {
            throw at.error(
                    "has " + worlds.size() + " joints, but " + matrices.get().count() + " inverseBindMatrices");
        }
        return Playing.of(
                seconds -> IntStream.range(0, worlds.size())
                        .mapToObj(joint -> matrices.map(rows -> NodeTransforms.matrix(rows.values(), 16 * joint))
                                .orElse(Transform.IDENTITY)
                                .then(worlds.get(joint).at(seconds)))
                        .toList(),
                worlds);
    }
}
