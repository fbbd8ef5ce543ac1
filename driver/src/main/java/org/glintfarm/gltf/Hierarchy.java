package org.glintfarm.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.glintfarm.document.Value;
import org.glintfarm.model.Playing;
import org.glintfarm.scene.Transform;

/** The nodes: which of them the scene shows, and where each is at any time. No walk recurses, however deep they nest. */
final class Hierarchy {
    private static final int NO_PARENT = -1;

    private final Pointer root;
    private final List<Node> nodes;
    private final int[] parents;
    /** Parents come before their children. */
    private final List<Integer> order = new ArrayList<>();

    private final List<Playing<Transform>> locals = new ArrayList<>();
    private final BitSet moving = new BitSet();
    private final List<Transform> start;
    private List<Transform> pose;
    private double poseSeconds;

    Hierarchy(GlTF json, Pointer root, Clips clips) {
        this.root = root;
        nodes = Pointer.all(json.getNodes());
        parents = parents();
        sort();
        for (int node = 0; node < nodes.size(); node++) {
            locals.add(NodeTransforms.local(nodes.get(node), node, root.item("nodes", node), clips));
        }
        for (int node : order) {
            moving.set(node, !locals.get(node).isStill() || (parents[node] != NO_PARENT && moving.get(parents[node])));
        }
        start = poseAt(0);
        pose = start;
    }

    /** Those of the default scene, or else of the first; all of them in a file without scenes. */
    int[] shown(GlTF json) {
        if (Pointer.all(json.getScenes()).isEmpty()) {
            return IntStream.range(0, nodes.size()).toArray();
        }
        int scene = Objects.requireNonNullElse(json.getScene(), 0);
        BitSet shown = new BitSet();
        for (int node : Pointer.all(
                root.key("scene").pick(json.getScenes(), "scenes", scene).getNodes())) {
            root.item("scenes", scene).pick(nodes, "nodes", node);
            shown.set(node);
        }
        for (int node : order) {
            if (parents[node] != NO_PARENT && shown.get(parents[node])) {
                shown.set(node);
            }
        }
        return shown.stream().toArray();
    }

    Playing<Transform> world(int node, Pointer from) {
        from.pick(nodes, "nodes", node);
        return moving.get(node) ? seconds -> latestPose(seconds).get(node) : new Playing.Still<>(start.get(node));
    }

    /** Every piece and joint asks for the same moment in turn. */
    private synchronized List<Transform> latestPose(double seconds) {
        if (seconds != poseSeconds) {
            pose = poseAt(seconds);
            poseSeconds = seconds;
        }
        return pose;
    }

    private List<Transform> poseAt(double seconds) {
        Transform[] worlds = new Transform[nodes.size()];
        for (int node : order) {
            Transform local = locals.get(node).at(seconds);
            Transform world = parents[node] == NO_PARENT ? local : local.then(worlds[parents[node]]);
            if (!(world.reach().plus(world.origin()).magnitude() <= Value.LARGEST)) {
                throw root.item("nodes", node).error("its transform reaches beyond 1e12");
            }
            worlds[node] = world;
        }
        return List.of(worlds);
    }

    private int[] parents() {
        int[] found = new int[nodes.size()];
        Arrays.fill(found, NO_PARENT);
        for (int node = 0; node < nodes.size(); node++) {
            Pointer at = root.item("nodes", node).key("children");
            for (int child : Pointer.all(nodes.get(node).getChildren())) {
                at.pick(nodes, "nodes", child);
                if (found[child] != NO_PARENT) {
                    throw at.error("nodes[" + child + "] is already a child of nodes[" + found[child] + "]");
                }
                found[child] = node;
            }
        }
        return found;
    }

    private void sort() {
        IntStream.range(0, nodes.size())
                .filter(node -> parents[node] == NO_PARENT)
                .forEach(order::add);
        BitSet reached = new BitSet();
        for (int next = 0; next < order.size(); next++) {
            reached.set(order.get(next));
            order.addAll(Pointer.all(nodes.get(order.get(next)).getChildren()));
        }
        if (order.size() < nodes.size()) {
            int node = reached.nextClearBit(0);
            for (int step = 0; step < nodes.size(); step++) {
                node = parents[node];
            }
            throw root.item("nodes", node).error("is its own ancestor");
        }
    }
}
