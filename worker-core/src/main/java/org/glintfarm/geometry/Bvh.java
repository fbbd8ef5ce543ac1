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
 * nodes    for each node, eight rows of N: its children's low x y z and high x y z, then their address and
 *          content, as the bits of ints. A content is a kind and a count:
 *            inner child: count children, in the slots from address on
 *            leaf: count primitives of one kind, in leaves from address on
 * leaves   for each leaf, rows of count: six of its primitives' boxes, then their floats. Just before them, in
 *          reverse order, each primitive's part in {@link #parts} and its own place in that part
 * </pre>
 *
 * A leaf's rows are packed without gaps, so a vector read from one runs into the next; those lanes are ignored.
 */
final class Bvh {
    static final int ROOT = 0;

    // Kinds, besides the other codes of Primitive.
    static final int INNER = Primitive.values().length;
    static final int TRIANGLE = Primitive.TRIANGLE.code();
    static final int INSTANCE = Primitive.INSTANCE.code();

    static final int ROWS = 8;
    static final int ADDRESS = 6 * Lanes.COUNT;
    static final int CONTENT = 7 * Lanes.COUNT;

    /** How many numbers say where a primitive came from. */
    static final int SOURCE = 2;

    final Part[] parts;
    final float[] nodes;
    final float[] leaves;

    /** The most nodes on the way to a leaf. */
    final int depth;

    /** The most in the hierarchy of any instance. */
    final int instanceDepth;

    Bvh(Part[] parts, float[] nodes, float[] leaves, int depth, int instanceDepth) {
        this.parts = parts;
        this.nodes = nodes;
        this.leaves = leaves;
        this.depth = depth;
        this.instanceDepth = instanceDepth;
    }

    /** Builds a hierarchy over at least one primitive, on all cores. */
    static Bvh of(List<Part> parts) {
        Catalogue catalogue = new Catalogue(parts);
        Items items = new Items(catalogue);
        return new BvhLayout(catalogue, items.numbers, new BvhBuilder(catalogue, items).build()).finish();
    }

    /** Where a slot's low x is in {@link #nodes}; its other faces follow a row apart. */
    static int boxAt(int slot) {
        int lane = slot & (Lanes.COUNT - 1);
        return (slot - lane) * ROWS + lane;
    }

    static int content(int kind, int count) {
        return kind << Byte.SIZE | count;
    }

    static int kindOf(int content) {
        return content >>> Byte.SIZE;
    }

    static int countOf(int content) {
        return content & 0xff;
    }

    /** Where the source of a leaf's primitive is in {@link #leaves}. */
    static int sourceAt(int address, int lane) {
        return address - SOURCE * (lane + 1);
    }

    int address(int slot) {
        return Float.floatToRawIntBits(nodes[boxAt(slot) + ADDRESS]);
    }

    int content(int slot) {
        return Float.floatToRawIntBits(nodes[boxAt(slot) + CONTENT]);
    }

    int kind(int slot) {
        return kindOf(content(slot));
    }

    int count(int slot) {
        return countOf(content(slot));
    }

    int partNumber(int slot, int lane) {
        return Float.floatToRawIntBits(leaves[sourceAt(address(slot), lane)]);
    }

    int element(int slot, int lane) {
        return Float.floatToRawIntBits(leaves[sourceAt(address(slot), lane) + 1]);
    }

    /** Where a leaf's first primitive's floats start in {@link #leaves}. */
    int valuesAt(int slot) {
        return address(slot) + Box.FACES * count(slot);
    }

    Bounds bounds() {
        int row = Lanes.COUNT;
        return new Bounds(
                new Vec3(nodes[0], nodes[row], nodes[2 * row]),
                new Vec3(nodes[3 * row], nodes[4 * row], nodes[5 * row]));
    }
}
