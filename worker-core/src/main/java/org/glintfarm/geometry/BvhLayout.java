package org.glintfarm.geometry;

import java.util.List;
import org.glintfarm.lanes.Lanes;

/** Writes a tree of clusters into the arrays of a {@link Bvh}. */
final class BvhLayout {
    private final Catalogue catalogue;
    private final int[] numbers;
    private final Cluster root;
    private final int[] links;
    private final int[] sources;
    private final float[] boxes;
    private final float[] leaves;
    private final int depth;

    private int nextSlot = Lanes.COUNT;
    private int nextAddress;

    BvhLayout(Catalogue catalogue, int[] numbers, Cluster root) {
        int slots = (1 + countNodes(root)) * Lanes.COUNT;
        this.catalogue = catalogue;
        this.numbers = numbers;
        this.root = root;
        this.links = new int[slots * Bvh.LINK];
        this.boxes = new float[slots * Box.FACES];
        this.sources = new int[2 * numbers.length];
        this.depth = link(root, Bvh.ROOT);
        this.leaves = new float[nextAddress + Lanes.COUNT];
    }

    Bvh finish() {
        fill(root, Bvh.ROOT);
        int deepestInstance = 0;
        for (Part part : catalogue.parts) {
            deepestInstance = Math.max(deepestInstance, part.instance == null ? 0 : part.instance.tree.depth);
        }
        return new Bvh(catalogue.parts, boxes, links, leaves, sources, depth + deepestInstance);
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
        int at = slot * Bvh.LINK;
        if (cluster.children.isEmpty()) {
            Primitive kind = catalogue.kindOf(numbers[cluster.begin]);
            links[at + Bvh.KIND] = kind.code();
            links[at + Bvh.COUNT] = cluster.size();
            links[at + Bvh.ADDRESS] = nextAddress;
            links[at + Bvh.FIRST] = cluster.begin;
            nextAddress = Math.addExact(nextAddress, (Box.FACES + kind.rows) * cluster.size());
            return 1;
        }
        int firstChild = nextSlot;
        nextSlot += Lanes.COUNT;
        links[at + Bvh.KIND] = Bvh.INNER;
        links[at + Bvh.COUNT] = cluster.children.size();
        links[at + Bvh.ADDRESS] = firstChild;
        int deepest = 0;
        for (int child = 0; child < cluster.children.size(); child++) {
            deepest = Math.max(deepest, link(cluster.children.get(child), firstChild + child));
        }
        return 1 + deepest;
    }

    private void fill(Cluster cluster, int slot) {
        int address = links[slot * Bvh.LINK + Bvh.ADDRESS];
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
        enclose(slot, boxes, Bvh.boxAt(address), /* stride= */ Lanes.COUNT, /* count= */ children.size());
    }

    private void fillLeaf(Cluster leaf, int address) {
        float[] values = new float[Primitive.MOST_ROWS];
        float[] box = new float[Box.FACES];
        int partNumber = 0;
        for (int lane = 0; lane < leaf.size(); lane++) {
            int item = leaf.begin + lane;
            partNumber = catalogue.partOf(numbers[item], partNumber);
            int element = catalogue.elementOf(numbers[item], partNumber);
            sources[2 * item] = partNumber;
            sources[2 * item + 1] = element;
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
            boxes[Bvh.boxAt(slot) + axis * Lanes.COUNT] = low;
            boxes[Bvh.boxAt(slot) + (Box.HIGH + axis) * Lanes.COUNT] = high;
        }
    }
}
