package org.glintfarm.geometry;

import java.util.List;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Vec3;

/**
 * A bounding volume hierarchy as wide as a vector, in flat arrays. With N lanes:
 *
 * <pre>
 * node n   has the slots nN to nN + N - 1, one for each child. Slot 0 is the root, alone in node 0.
 * boxes    for each node, six rows of N: its children's low x y z and high x y z
 * links    for each slot: kind, count, address, first
 *            inner child: count children, in the slots from address on
 *            leaf: count primitives of one kind, in leaves from address on, numbered from first on
 * leaves   for each leaf, rows of count: six of its primitives' boxes, then their floats
 * </pre>
 *
 * A leaf's rows are packed without gaps, so a vector read from one runs into the next; those lanes are ignored.
 */
final class Bvh {
    static final int ROOT = 0;
    static final int INNER = -1;

    static final int KIND = 0;
    static final int COUNT = 1;
    static final int ADDRESS = 2;
    static final int FIRST = 3;
    static final int LINK = 4;

    final Part[] parts;
    final float[] boxes;
    final int[] links;
    final float[] leaves;

    /** For each primitive, its part's place in {@link #parts}, and its own place in that part. */
    final int[] sources;

    /** The most nodes on the way to a leaf, counting those of instances. */
    final int depth;

    Bvh(Part[] parts, float[] boxes, int[] links, float[] leaves, int[] sources, int depth) {
        this.parts = parts;
        this.boxes = boxes;
        this.links = links;
        this.leaves = leaves;
        this.sources = sources;
        this.depth = depth;
    }

    /** Builds a hierarchy over at least one primitive, on all cores. */
    static Bvh of(List<Part> parts) {
        Catalogue catalogue = new Catalogue(parts);
        Items items = new Items(catalogue);
        return new BvhLayout(catalogue, items.numbers, new BvhBuilder(catalogue, items).build()).finish();
    }

    /** Where a slot's low x is in {@link #boxes}; its other faces follow a row apart. */
    static int boxAt(int slot) {
        int lane = slot & (Lanes.COUNT - 1);
        return (slot - lane) * Box.FACES + lane;
    }

    int link(int slot, int field) {
        return links[slot * LINK + field];
    }

    int partNumber(int slot, int lane) {
        return sources[2 * (link(slot, FIRST) + lane)];
    }

    int element(int slot, int lane) {
        return sources[2 * (link(slot, FIRST) + lane) + 1];
    }

    /** Where a leaf's first primitive's floats start in {@link #leaves}. */
    int valuesAt(int slot) {
        return link(slot, ADDRESS) + Box.FACES * link(slot, COUNT);
    }

    Bounds bounds() {
        int row = Lanes.COUNT;
        return new Bounds(
                new Vec3(boxes[0], boxes[row], boxes[2 * row]),
                new Vec3(boxes[3 * row], boxes[4 * row], boxes[5 * row]));
    }
}
