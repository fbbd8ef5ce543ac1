package org.glintfarm.geometry;

import org.glintfarm.lanes.Lanes;

/** Names a primitive of a {@link World} in one long: instance (26 bits), hierarchy (2), slot (32) and lane (4). */
final class Hit {
    private static final int SLOT = 4;
    private static final int TREE = 36;
    private static final int INSTANCE = 38;

    private Hit() {}

    static long inTree(int tree) {
        return (long) tree << TREE;
    }

    static long inInstance(long tree, int part) {
        return tree | ((part + 1L) << INSTANCE);
    }

    /** The first primitive of a leaf; add a lane for the others. */
    static long inLeaf(long owner, int slot) {
        return owner | ((long) slot << SLOT);
    }

    static int tree(long hit) {
        return (int) (hit >>> TREE) & 3;
    }

    static boolean isInstanced(long hit) {
        return hit >>> INSTANCE != 0;
    }

    static int instancePart(long hit) {
        return (int) (hit >>> INSTANCE) - 1;
    }

    static int slot(long hit) {
        return (int) (hit >>> SLOT);
    }

    static int lane(long hit) {
        return (int) hit & (Lanes.MOST - 1);
    }
}
