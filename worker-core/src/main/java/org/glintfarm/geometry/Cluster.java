package org.glintfarm.geometry;

import java.util.List;

/** A range of {@link Items} during a build. It ends as a leaf, or as a node if it gets children. */
final class Cluster {
    final int begin;
    final int end;
    final int[] bounds;
    final float area;

    List<Cluster> children = List.of();

    Cluster(Items items, int begin, int end) {
        this.begin = begin;
        this.end = end;
        this.bounds = items.bounds(begin, end, 1);
        this.area = Items.area(bounds, 0);
    }

    int size() {
        return end - begin;
    }
}
