package org.glintfarm.model;

import org.glintfarm.document.Value;
import org.glintfarm.scene.Encoding;

/** Makes a file's colours linear. */
public final class VertexColours {
    private static final int BYTE = 255;

    private VertexColours() {}

    /** Decodes, in place, the colours that a PLY file stores in this type. */
    static void decode(float[] colours, PlyType type) {
        switch (type) {
            case FLOAT, DOUBLE -> decodeFractions(colours);
            case USHORT -> decode(colours, 0xFFFF);
            default -> decode(colours, BYTE);
        }
    }

    /** Decodes sRGB levels from 0 to {@code white} in place. */
    private static void decode(float[] colours, int white) {
        float[] linear = new float[white + 1];
        for (int level = 0; level <= white; level++) {
            linear[level] = (float) Encoding.SRGB.toLinear((double) level / white);
        }
        for (int at = 0; at < colours.length; at++) {
            colours[at] = linear[Math.max(0, Math.min(white, (int) colours[at]))];
        }
    }

    /** Fractions are linear already, unless they are all whole and pass 1: those are bytes written as decimals. */
    public static void decodeFractions(float[] colours) {
        boolean whole = true;
        float brightest = 0;
        for (int at = 0; at < colours.length; at++) {
            colours[at] = colours[at] > 0 && colours[at] <= Value.LARGEST ? colours[at] : 0;
            whole &= colours[at] == Math.rint(colours[at]);
            brightest = Math.max(brightest, colours[at]);
        }
        if (whole && brightest > 1 && brightest <= BYTE) {
            decode(colours, BYTE);
        }
    }
}
