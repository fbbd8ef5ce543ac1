package org.glintfarm.lanes;

import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The one vector width of this JVM. Code that mixes widths runs at half the speed. */
public final class Lanes {
    /** The most lanes that any machine uses. */
    public static final int MOST = 16;

    /** Floats in a vector; also children of a node, and primitives of a leaf. */
    public static final int COUNT = Math.min(MOST, FloatVector.SPECIES_PREFERRED.length());

    public static final VectorSpecies<Float> FLOATS =
            VectorSpecies.of(float.class, VectorShape.forBitSize(COUNT * Float.SIZE));
    public static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);

    /** Lane i holds bit i. */
    public static final IntVector LANE_BITS = IntVector.fromArray(
            INTS, IntStream.range(0, COUNT).map(lane -> 1 << lane).toArray(), 0);

    /** Lane i holds i. */
    public static final IntVector NUMBERS = IntVector.zero(INTS).addIndex(1);

    public static final IntVector NO_BITS = IntVector.zero(INTS);

    private Lanes() {}

    /** The bits of the first {@code count} lanes. */
    public static int first(int count) {
        return (1 << count) - 1;
    }
}
