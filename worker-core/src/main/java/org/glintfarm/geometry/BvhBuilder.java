package org.glintfarm.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.glintfarm.lanes.Lanes;

/** Grows the tree of clusters from the top: a node keeps cutting its largest child in two until its lanes are full. */
final class BvhBuilder {
    /** Clusters of more items than this hand their children to other cores. */
    static final int WORTH_SHARING = 1 << 14;

    /** About as many items as one node of leaves holds, since leaves are seldom quite full. */
    private static final int NODE_OF_LEAVES = Lanes.COUNT * Lanes.COUNT * 3 / 4;

    private static final Comparator<Cluster> BY_AREA = (one, other) -> Float.compare(one.area, other.area);

    private final Catalogue catalogue;
    private final Items items;

    BvhBuilder(Catalogue catalogue, Items items) {
        this.catalogue = catalogue;
        this.items = items;
    }

    Cluster build() {
        Cluster root = new Cluster(items, 0, catalogue.size());
        grow(root, new Splitter(items));
        return root;
    }

    private void grow(Cluster cluster, Splitter splitter) {
        if (fitsLeaf(cluster)) {
            return;
        }
        List<Cluster> children = divide(cluster, splitter);
        cluster.children = children;
        if (cluster.size() > WORTH_SHARING) {
            Parallel.forEach(children.size(), child -> grow(children.get(child), new Splitter(items)));
        } else {
            for (Cluster child : children) {
                grow(child, splitter);
            }
        }
    }

    private List<Cluster> divide(Cluster parent, Splitter splitter) {
        List<Cluster> children = new ArrayList<>(Lanes.COUNT);
        // Cutting a child that would fill a node of leaves only makes more nodes, each nearly empty.
        boolean aboveLowestNodes = parent.size() > NODE_OF_LEAVES && parent.size() < NODE_OF_LEAVES * Lanes.COUNT;
        int smallEnough = aboveLowestNodes ? NODE_OF_LEAVES : 0;
        List<Cluster> tooFull = new ArrayList<>(List.of(parent));
        while (!tooFull.isEmpty() && children.size() + tooFull.size() < Lanes.COUNT) {
            Cluster whole = Collections.max(tooFull, BY_AREA);
            tooFull.remove(whole);
            int middle = whole.size() <= Lanes.COUNT ? separateKinds(whole) : whole.end;
            if (middle == whole.end) {
                middle = splitter.split(whole);
            }
            for (Cluster half :
                    List.of(new Cluster(items, whole.begin, middle), new Cluster(items, middle, whole.end))) {
                (fitsLeaf(half) || half.size() <= smallEnough ? children : tooFull).add(half);
            }
        }
        children.addAll(tooFull);
        return children;
    }

    private boolean fitsLeaf(Cluster cluster) {
        return cluster.size() == 1
                || (cluster.size() <= Lanes.COUNT
                        && kindOf(cluster.begin) != Primitive.INSTANCE
                        && separateKinds(cluster) == cluster.end);
    }

    /** Moves the items of the first one's kind to the front, and returns where they end. */
    private int separateKinds(Cluster cluster) {
        Primitive kind = kindOf(cluster.begin);
        int end = cluster.begin + 1;
        for (int item = end; item < cluster.end; item++) {
            if (kindOf(item) == kind) {
                if (item != end) {
                    items.swap(item, end);
                }
                end++;
            }
        }
        return end;
    }

    private Primitive kindOf(int item) {
        return catalogue.kindOf(items.numbers[item]);
    }
}
