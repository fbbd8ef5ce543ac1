package org.glintfarm.sampling;

/** The first two dimensions of Sobol's sequence. Any first 2^k points put one in each of any 2^k equal dyadic rectangles. */
final class Sobol {
    /** The bits of a sample's number that {@link #ORDERS} covers. */
    static final int CHOSEN_BITS = 10;

    /** For each of the first pairs, a triangle of bits from the tests' {@code OrderSearch}. The rest are random. */
    private static final long[] ORDERS = {
        0x0L,
        0xc5c417145d4L,
        0x144658fddf82L,
        0x1790a56a3443L,
        0xc700de731b5L,
        0x1bfa9770d3d9L,
        0x6dfc7f02e69L,
        0x159b2a567866L,
        0xba826f665bcL,
        0x34ed2dcf58L,
        0xe3a7a546efL,
        0xad9ed6acbcaL,
        0xd1fb9d6a207L,
        0x16c5da6d87d3L
    };

    private Sobol() {}

    /**
     * For each of a sample number's {@code bits}, the digits that it flips in a pair's first and second number. Every
     * pair has the same points in another order, chosen so that the pairs are evenly spread together too.
     */
    static int[] columns(int pair, int bits) {
        int[] columns = new int[2 * bits];
        for (int bit = 0; bit < bits; bit++) {
            boolean chosen = pair < ORDERS.length && bit < CHOSEN_BITS;
            columns[2 * bit] = chosen ? chosenColumn(ORDERS[pair], bit) : column(key(pair, bit, 0), bit);
            columns[2 * bit + 1] = secondDigits(columns[2 * bit]);
        }
        return columns;
    }

    static int chosenColumn(long order, int bit) {
        return column(order >>> (bit * (bit - 1) / 2), bit);
    }

    /** A bit flips its own digit and any below, which keeps each aligned run of samples together. */
    private static int column(long below, int bit) {
        return (1 << bit) | ((int) below & ((1 << bit) - 1));
    }

    /** The second dimension of point {@code index}, lowest digit first: Pascal's triangle modulo 2 times the index. */
    static int secondDigits(int index) {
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
