package org.glintfarm.sampling;

/** The first two dimensions of Sobol's sequence. Any first 2^k points put one in each of any 2^k equal dyadic rectangles. */
final class Sobol {
    private static final int SAMPLE_BITS = 24;

    /** Enough for a path of 256 bounces. */
    private static final int[][] COLUMNS = new int[1024][];

    private Sobol() {}

    /** For each bit of a sample's number, the digits that it flips in a pair's first and second number. */
    static int[] columns(int pair) {
        if (COLUMNS[pair] == null) {
            int[] columns = new int[2 * SAMPLE_BITS];
            for (int bit = 0; bit < SAMPLE_BITS; bit++) {
                columns[2 * bit] = (1 << bit) | ((int) key(pair, bit, 0) & ((1 << bit) - 1));
                columns[2 * bit + 1] = secondDigits(columns[2 * bit]);
            }
            COLUMNS[pair] = columns;
        }
        return COLUMNS[pair];
    }

    /** The second dimension of point {@code index}, lowest digit first: Pascal's triangle modulo 2 times the index. */
    private static int secondDigits(int index) {
        int digits = index;
        digits ^= (digits >>> 1) & 0x55555555;
        digits ^= (digits >>> 2) & 0x33333333;
        digits ^= (digits >>> 4) & 0x0f0f0f0f;
        digits ^= (digits >>> 8) & 0x00ff00ff;
        return digits ^ (digits >>> 16);
    }

    /** 64 random bits for a pair of numbers under {@code seed}, by the finalizer of SplitMix64. */
    static long key(long seed, int first, int second) {
        long mixed = seed + 0x9e3779b97f4a7c15L + (((long) first << 32) | Integer.toUnsignedLong(second));
        mixed = (mixed ^ (mixed >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}
