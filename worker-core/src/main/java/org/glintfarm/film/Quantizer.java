package org.glintfarm.film;

import org.glintfarm.scene.Encoding;

/** Rounds linear light to the nearest 8-bit level of an encoding, exactly, with two table lookups. */
final class Quantizer {
    /** Darker than half a level under every encoding. */
    private static final int DARKEST = Float.floatToRawIntBits(0x1p-13f);

    private static final int BRIGHTEST = Float.floatToRawIntBits(1f);

    /** Leaves 8 bits of a float's mantissa, so that at most one level begins inside each cell of the table. */
    private static final int CELL_SHIFT = 15;

    private static final Quantizer SRGB = new Quantizer(Encoding.SRGB);
    private static final Quantizer LINEAR = new Quantizer(Encoding.LINEAR);

    /** For each level, the float bits at which the next begins. */
    private final int[] ends = new int[256];

    /** The level at the start of each cell. */
    private final byte[] cells = new byte[((BRIGHTEST - DARKEST) >> CELL_SHIFT) + 1];

    private Quantizer(Encoding encoding) {
        for (int level = 0; level < ends.length; level++) {
            ends[level] = Float.floatToRawIntBits((float) encoding.toLinear((level + 0.5) / 255));
        }
        int level = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            level += DARKEST + (cell << CELL_SHIFT) >= ends[level] ? 1 : 0;
            cells[cell] = (byte) level;
        }
    }

    static Quantizer of(Encoding encoding) {
        return encoding == Encoding.SRGB ? SRGB : LINEAR;
    }

    byte level(float light) {
        int bits = Math.min(Math.max(Float.floatToRawIntBits(light), DARKEST), BRIGHTEST);
        int level = cells[(bits - DARKEST) >> CELL_SHIFT] & 0xff;
        return (byte) (level + ((ends[level] - 1 - bits) >>> 31));
    }
}
