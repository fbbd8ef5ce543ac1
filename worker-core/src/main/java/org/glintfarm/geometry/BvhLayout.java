package org.glintfarm.geometry;

import java.util.Arrays;
import java.util.List;
import org.glintfarm.lanes.Lanes;

/** Writes a tree of clusters into the arrays of a {@link Bvh}. */
final class BvhLayout {
    private final Catalogue catalogue;
    private final int[] numbers;
    private final Cluster root;
    private final float[] nodes;
    private final float[] leaves;
    private final int depth;

    private int nextSlot = Lanes.COUNT;
    private int nextAddress;

    BvhLayout(Catalogue catalogue, int[] numbers, Cluster root) {
        int slots = (1 + countNodes(root)) * Lanes.COUNT;
        this.catalogue = catalogue;
        this.numbers = numbers;
        this.root = root;
        this.nodes = new float[slots * Bvh.ROWS];
        // Unused lanes hold a box that is out of every ray's reach.
        Arrays.fill(nodes, Float.POSITIVE_INFINITY);
        this.depth = link(root, Bvh.ROOT);
        this.leaves = new float[nextAddress + Stops.AHEAD];
    }

    Bvh finish() {
        fill(root, Bvh.ROOT);
        int deepestInstance = 0;
        for (Part part : catalogue.parts) {
            deepestInstance = Math.max(deepestInstance, part.instance == null ? 0 : part.instance.tree.depth);
        }
        return new Bvh(catalogue.parts, nodes, leaves, depth, deepestInstance);
    }

    private static int countNodes(Cluster cluster) {
        int count = cluster.children.isEmpty() ? 0 : 1;
        for (Cluster child : cluster.children) {
            count += countNodes(child);
        }
        return count;
    }

    /** Gives a cluster and all below it their places, and returns its depth. */
    private int link(Cluster cluster, int slot) {
        if (cluster.children.isEmpty()) {
            Primitive kind = catalogue.kindOf(numbers[cluster.begin]);
            int address = Math.addExact(nextAddress, Bvh.SOURCE * cluster.size());
            point(slot, address, Bvh.content(kind.code(), cluster.size()));
            nextAddress = Math.addExact(address, (Box.FACES + kind.rows) * cluster.size());
            return 1;
        }
        int firstChild = nextSlot;
        nextSlot += Lanes.COUNT;
        point(slot, firstChild, Bvh.content(Bvh.INNER, cluster.children.size()));
        int deepest = 0;
        for (int child = 0; child < cluster.children.size(); child++) {
            deepest = Math.max(deepest, link(cluster.children.get(child), firstChild + child));
        }
        return 1 + deepest;
    }

    private void point(int slot, int address, int content) {
        nodes[Bvh.boxAt(slot) + Bvh.ADDRESS] = Float.intBitsToFloat(address);
        nodes[Bvh.boxAt(slot) + Bvh.CONTENT] = Float.intBitsToFloat(content);
    }

    private void fill(Cluster cluster, int slot) {
        int address = Float.floatToRawIntBits(nodes[Bvh.boxAt(slot) + Bvh.ADDRESS]);
        List<Cluster> children = cluster.children;
        if (children.isEmpty()) {
            fillLeaf(cluster, address);
            enclose(slot, leaves, address, cluster.size(), cluster.size());
            return;
        }
        if (cluster.size() > BvhBuilder.WORTH_SHARING) {
            Parallel.forEach(children.size(), child -> fill(children.get(child), address + child));
        } else {
            for (int child = 0; child < children.size(); child++) {
                fill(children.get(child), address + child);
            }
        }
        enclose(slot, nodes, Bvh.boxAt(address), /* stride= */ Lanes.COUNT, /* count= */ children.size());
    }

    private void fillLeaf(Cluster leaf, int address) {
        float[] values = new float[Primitive.MOST_ROWS];
        float[] box = new float[Box.FACES];
        int partNumber = 0;
        for (int lane = 0; lane < leaf.size(); lane++) {
            int item = leaf.begin + lane;
            partNumber = catalogue.partOf(numbers[item], partNumber);
            int element = catalogue.elementOf(numbers[item], partNumber);
            leaves[Bvh.sourceAt(address, lane)] = Float.intBitsToFloat(partNumber);
            leaves[Bvh.sourceAt(address, lane) + 1] = Float.intBitsToFloat(element);
            Part part = catalogue.parts[partNumber];
            part.read(element, values);
            part.kind.bound(values, box);
            writeColumn(box, Box.FACES, address + lane, leaf.size());
            writeColumn(values, part.kind.rows, address + Box.FACES * leaf.size() + lane, leaf.size());
        }
    }

    private void writeColumn(float[] column, int rows, int at, int stride) {
        for (int row = 0; row < rows; row++) {
            leaves[at + row * stride] = column[row];
        }
    }

    /** Makes a slot's box the one around {@code count} boxes that are stored as rows. */
    private void enclose(int slot, float[] rows, int at, int stride, int count) {
        for (int axis = 0; axis < 3; axis++) {
            float low = Float.POSITIVE_INFINITY;
            float high = Float.NEGATIVE_INFINITY;
            for (int lane = 0; lane < count; lane++) {
                low = Math.min(low, rows[at + axis * stride + lane]);
                high = Math.max(high, rows[at + (Box.HIGH + axis) * stride + lane]);
            }
            nodes[Bvh.boxAt(slot) + axis * Lanes.COUNT] = low;
            nodes[Bvh.boxAt(slot) + (Box.HIGH + axis) * Lanes.COUNT] = high;
        }
    }
}
