package org.glintfarm.geometry;

import java.util.ArrayList;
import java.util.List;
import org.glintfarm.lanes.Lanes;

/** Grows the tree of clusters from the top: a node keeps cutting its largest child in two until its lanes are full. */
final class BvhBuilder {
    /** Clusters of more items than this hand their children to other cores. */
    static final int WORTH_SHARING = 1 << 14;

    /** A cluster that fits in a leaf is still cut if its halves have less than this share of its surface. */
    private static final float WORTH_CUTTING = 0.7f;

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
        children.add(parent);
        while (children.size() < Lanes.COUNT) {
            int chosen = nextToCut(children);
            Cluster whole = children.get(chosen);
            if (whole.settled) {
                break;
            }
            int middle = whole.size() <= Lanes.COUNT ? separateKinds(whole) : whole.end;
            if (middle == whole.end && whole.size() > 1) {
                middle = splitter.split(whole);
            }
            whole.settled = true;
            if (middle < whole.end) {
                Cluster first = new Cluster(items, whole.begin, middle);
                Cluster second = new Cluster(items, middle, whole.end);
                if (!fitsLeaf(whole) || first.area + second.area < WORTH_CUTTING * whole.area) {
                    children.set(chosen, first);
                    children.add(second);
                }
            }
        }
        return children;
    }

    /** The largest child that is too full for a leaf, or else the largest that is not settled, or else any. */
    private static int nextToCut(List<Cluster> children) {
        int chosen = 0;
        for (int child = 1; child < children.size(); child++) {
            int urgency = urgency(children.get(child)) - urgency(children.get(chosen));
            if (urgency > 0 || (urgency == 0 && children.get(child).area > children.get(chosen).area)) {
                chosen = child;
            }
        }
        return chosen;
    }

    private static int urgency(Cluster cluster) {
        return cluster.settled ? 0 : cluster.size() > Lanes.COUNT ? 2 : 1;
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
