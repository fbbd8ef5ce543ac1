package org.glintfarm.sampling;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.glintfarm.lanes.Lanes.INTS;

import java.util.ArrayList;
import java.util.List;
import jdk.incubator.vector.IntVector;
import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.Sampler;

/**
 * The random numbers of a packet's samples, a pair at a time. Each pair is a {@link Sobol} sequence over a pixel's
 * samples, scrambled for that pixel as in Burley, "Practical Hash-based Owen Scrambling" (2020). For one thread.
 */
public final class Draws {
    /** The pair that places a sample in its pixel. */
    public static final int PIXEL = 0;

    public static final int LENS = 1;

    /** The first of the pairs that are left for a path. */
    public static final int PATH = 2;

    /** For each ray, the {@link #keyOf} its pixel. */
    public final int[] keys = new int[Packet.SIZE];

    /** For each ray, the number of its sample. */
    public final int[] samples = new int[Packet.SIZE];

    private final long seed;
    private final int sampleBits;
    private final List<int[]> columnsByPair = new ArrayList<>();
    private final int[] digits = new int[2 * Packet.SIZE];

    public Draws(Sampler sampler) {
        this.seed = sampler instanceof Sampler.Sobol sobol ? Sobol.key(0, sobol.seed(), sobol.frame()) : 0;
        this.sampleBits = Integer.SIZE - Integer.numberOfLeadingZeros(sampler.samples() - 1);
    }

    public int keyOf(int x, int y) {
        return (int) Sobol.key(seed, x, y);
    }

    /** Gives each ray the key of its pixel in a block. */
    public void enter(int blockX, int blockY) {
        for (int ray = 0; ray < Packet.SIZE; ray++) {
            keys[ray] = keyOf(blockX + Packet.column(ray), blockY + Packet.row(ray));
        }
    }

    /** Stores a pair of numbers in [0, 1) for each of {@code rays}, as two rows from {@code at}. */
    public void draw(int pair, long rays, float[] rows, int at) {
        while (columnsByPair.size() <= pair) {
            columnsByPair.add(Sobol.columns(columnsByPair.size(), sampleBits));
        }
        int[] columns = columnsByPair.get(pair);
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            findDigits(columns, group);
            for (int half = 0; half < 2; half++) {
                scramble(half * Packet.SIZE + group, group, 2 * pair + half);
                toFraction(half * Packet.SIZE + group, rows, at + half * Packet.ROW + group);
            }
        }
    }

    private void findDigits(int[] columns, int group) {
        IntVector sample = IntVector.fromArray(INTS, samples, group);
        IntVector first = IntVector.zero(INTS);
        IntVector second = IntVector.zero(INTS);
        for (int bit = 0; bit < sampleBits; bit++) {
            IntVector isSet = sample.lanewise(LSHL, 31 - bit).lanewise(ASHR, 31);
            first = first.lanewise(XOR, isSet.and(columns[2 * bit]));
            second = second.lanewise(XOR, isSet.and(columns[2 * bit + 1]));
        }
        first.intoArray(digits, group);
        second.intoArray(digits, Packet.SIZE + group);
    }

    /** Adding, and multiplying by an even number, lets each digit flip only those after it. Constants by Vegdahl. */
    private void scramble(int at, int group, int dimension) {
        IntVector key = IntVector.fromArray(INTS, keys, group).add(dimension * 0x9e3779b9);
        key = key.lanewise(XOR, key.lanewise(LSHR, 16)).mul(0x21f0aaad);
        key = key.lanewise(XOR, key.lanewise(LSHR, 15)).mul(0x735a2d97);
        key = key.lanewise(XOR, key.lanewise(LSHR, 15));
        IntVector mixed = IntVector.fromArray(INTS, digits, at);
        mixed = mixed.lanewise(XOR, mixed.mul(0x3d20adea))
                .add(key)
                .mul(key.lanewise(LSHR, 16).or(1));
        mixed = mixed.lanewise(XOR, mixed.mul(0x05526c56));
        mixed.lanewise(XOR, mixed.mul(0x53a22864)).intoArray(digits, at);
    }

    /** Reverses the digits into the mantissa of a float between 1 and 2. */
    private void toFraction(int at, float[] rows, int rowsAt) {
        IntVector bits = IntVector.fromArray(INTS, digits, at);
        bits = bits.lanewise(LSHR, 1).and(0x55555555).or(bits.and(0x55555555).lanewise(LSHL, 1));
        bits = bits.lanewise(LSHR, 2).and(0x33333333).or(bits.and(0x33333333).lanewise(LSHL, 2));
        bits = bits.lanewise(LSHR, 4).and(0x0f0f0f0f).or(bits.and(0x0f0f0f0f).lanewise(LSHL, 4));
        bits.and(0xff)
                .lanewise(LSHL, 15)
                .or(bits.and(0xff00).lanewise(LSHR, 1))
                .or(bits.and(0xff0000).lanewise(LSHR, 17))
                .or(Float.floatToRawIntBits(1))
                .reinterpretAsFloats()
                .sub(1)
                .intoArray(rows, rowsAt);
    }
}
