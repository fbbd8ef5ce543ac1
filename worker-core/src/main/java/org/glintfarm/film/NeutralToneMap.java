package org.glintfarm.film;

import static org.glintfarm.lanes.Packet.ROW;

import org.glintfarm.lanes.Packet;

/**
 * The Khronos PBR Neutral tone map. It takes away the grey that a glazed surface reflects, so that under white light a
 * material shows its own colour, and rolls highlights off towards white without changing their hue.
 */
final class NeutralToneMap {
    private static final double GLAZE = 0.04;
    private static final double KNEE = 0.8 - GLAZE;
    private static final double HEADROOM = 1 - KNEE;
    private static final double BLEACHING = 0.15;

    private NeutralToneMap() {}

    /** Maps a block's red, green and blue rows in place. */
    static void apply(float[] rows) {
        for (int ray = 0; ray < Packet.SIZE; ray++) {
            double least = Math.min(rows[ray], Math.min(rows[ROW + ray], rows[2 * ROW + ray]));
            double grey = least < 2 * GLAZE ? least - least * least / (4 * GLAZE) : GLAZE;
            double peak = Math.max(rows[ray], Math.max(rows[ROW + ray], rows[2 * ROW + ray])) - grey;
            double scale = 1;
            double white = 0;
            if (peak > KNEE) {
                double shown = 1 - HEADROOM * HEADROOM / (peak - KNEE + HEADROOM);
                double saturation = 1 / (1 + BLEACHING * (peak - shown));
                scale = saturation * shown / peak;
                white = (1 - saturation) * shown;
            }
            for (int at = ray; at < 3 * ROW; at += ROW) {
                rows[at] = (float) ((rows[at] - grey) * scale + white);
            }
        }
    }
}
