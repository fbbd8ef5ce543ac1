package org.glintfarm.light;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;
import org.jspecify.annotations.Nullable;

/** Emitters in a binary tree. A receiver goes down it by chance, each time favouring the side that gives it more. */
final class LightTree {
    /** Halves that are each this large a share of the whole lie in about the same place. */
    private static final float OVERLAP = 0.8f;

    /** The {@link Glow#flatness} of surfaces that face the same way, and of those that roughly do. */
    private static final float FLAT = 0.99f;

    private static final float NEARLY_FLAT = 0.9f;

    /** From this many radii away, the emitters of a nearly flat branch differ in little but power. */
    private static final float REMOTE = 2;

    final Glow glow;
    final @Nullable Emitter emitter;
    private final @Nullable LightTree first;
    private final @Nullable LightTree second;

    /** The first half's chance if it is much the same for every receiver; otherwise negative. */
    private final float fixedChance;

    private final int leafCount;

    private @Nullable LightTree parent;

    /** The root's. */
    private @Nullable Roster roster;

    /** A leaf. */
    LightTree(Emitter emitter) {
        this.glow = emitter.glow();
        this.emitter = emitter;
        this.first = null;
        this.second = null;
        this.fixedChance = -1;
        this.leafCount = 1;
    }

    private LightTree(LightTree first, LightTree second) {
        this.glow = first.glow.union(second.glow);
        this.emitter = null;
        this.first = first;
        this.second = second;
        boolean alike = glow.flatness > FLAT
                && Math.min(first.glow.radius, second.glow.radius) > OVERLAP * glow.radius
                && glow.steady == 0;
        this.fixedChance = alike ? first.glow.power / glow.power : -1;
        this.leafCount = first.leafCount + second.leafCount;
    }

    /** Joins the leaves that shine, by halving their centres' box across its longest side. Null if none does. */
    static @Nullable LightTree over(Stream<LightTree> leaves) {
        LightTree[] shining = leaves.filter(LightTree::shines).toArray(LightTree[]::new);
        if (shining.length == 0) {
            return null;
        }
        LightTree root = join(shining, 0, shining.length);
        root.roster = new Roster(shining);
        return root;
    }

    boolean shines() {
        return glow.power + glow.steady > 0;
    }

    /** Empty for a leaf. */
    List<LightTree> halves() {
        return first == null || second == null ? List.of() : List.of(first, second);
    }

    private static LightTree join(LightTree[] leaves, int begin, int end) {
        if (end - begin == 1) {
            return leaves[begin];
        }
        int middle = partition(leaves, begin, end);
        LightTree first = join(leaves, begin, middle);
        LightTree second = join(leaves, middle, end);
        LightTree both = new LightTree(first, second);
        first.parent = both;
        second.parent = both;
        return both;
    }

    private static int partition(LightTree[] leaves, int begin, int end) {
        Triple low = new Triple().fill(Float.POSITIVE_INFINITY);
        Triple high = new Triple().fill(Float.NEGATIVE_INFINITY);
        for (int at = begin; at < end; at++) {
            Triple centre = leaves[at].glow.centre;
            low.set(Math.min(low.x, centre.x), Math.min(low.y, centre.y), Math.min(low.z, centre.z));
            high.set(Math.max(high.x, centre.x), Math.max(high.y, centre.y), Math.max(high.z, centre.z));
        }
        float longest = high.subtract(low).largest();
        int axis = high.x == longest ? 0 : high.y == longest ? 1 : 2;
        float cut = low.get(axis) + longest / 2;
        int middle = begin;
        for (int at = begin; at < end; at++) {
            LightTree leaf = leaves[at];
            if (leaf.glow.centre.get(axis) < cut) {
                leaves[at] = leaves[middle];
                leaves[middle++] = leaf;
            }
        }
        return middle == begin || middle == end ? (begin + end) >>> 1 : middle;
    }

    /** Samples one emitter, and multiplies the incident's chance by that of choosing it. */
    boolean sample(Receiver receiver, float u, float v, Incident incident) {
        LightTree node = this;
        int begin = 0;
        float rest = u;
        while (node.emitter == null && !node.isRemote(receiver)) {
            float firstChance = node.firstChance(receiver);
            if (Float.isNaN(firstChance)) {
                return false;
            }
            boolean takesFirst = rest < firstChance;
            float chance = takesFirst ? firstChance : 1 - firstChance;
            rest = Warp.reuse(rest, takesFirst ? 0 : firstChance, chance);
            incident.chance *= chance;
            begin += takesFirst ? 0 : requireNonNull(node.first).leafCount;
            node = requireNonNull(takesFirst ? node.first : node.second);
        }
        return requireNonNull(roster).sample(begin, node.leafCount, receiver, rest, v, incident);
    }

    /** The density with which the root's {@link #sample} gives the direction of a ray that met this leaf's emitter. */
    float density(Receiver receiver, Incident met) {
        float chance = 1;
        for (LightTree node = this; node.parent != null; node = node.parent) {
            if (node.parent.isRemote(receiver)) {
                chance = glow.power / node.parent.glow.power;
            } else {
                float firstChance = node.parent.firstChance(receiver);
                chance *= node == node.parent.first ? firstChance : 1 - firstChance;
            }
        }
        float density = chance * requireNonNull(emitter).density(receiver, met);
        return density > 0 ? density : 0;
    }

    /** Whether the receiver chooses among this branch's emitters by power alone. */
    private boolean isRemote(Receiver receiver) {
        return leafCount > 2 && glow.flatness > NEARLY_FLAT && glow.steady == 0 && glow.isBeyond(REMOTE, receiver);
    }

    /** NaN if neither half gives any light. */
    private float firstChance(Receiver receiver) {
        if (fixedChance >= 0) {
            return fixedChance;
        }
        float fromFirst = requireNonNull(first).glow.importance(receiver);
        return fromFirst / (fromFirst + requireNonNull(second).glow.importance(receiver));
    }
}
