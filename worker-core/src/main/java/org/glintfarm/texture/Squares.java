package org.glintfarm.texture;

import static org.glintfarm.lanes.Packet.ROW;

import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Texture;

/** A checker, averaged exactly over the box around each ray's ellipse. */
final class Squares {
    private static final double NARROWEST = 1e-7;
    private static final double WIDEST = 1e6;

    private Squares() {}

    /** Writes four rows of {@code colours}, for rays that {@code taps} has placed. */
    static void read(Texture texture, Texture.Checker checker, Taps taps, long rays, float[] colours) {
        float[] rows = taps.rows;
        Rgb even = checker.even();
        Rgb odd = checker.odd();
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            double balance = wave(texture.wrapU(), rows[Taps.MIDDLE + ray], rows[Taps.ELLIPSE + ray])
                    * wave(texture.wrapV(), rows[Taps.MIDDLE + ROW + ray], rows[Taps.ELLIPSE + 2 * ROW + ray]);
            double share = Math.abs(balance) < 1 ? (1 + balance) / 2 : balance > 0 ? 1 : 0;
            colours[ray] = (float) (share * even.red() + (1 - share) * odd.red());
            colours[ROW + ray] = (float) (share * even.green() + (1 - share) * odd.green());
            colours[2 * ROW + ray] = (float) (share * even.blue() + (1 - share) * odd.blue());
            colours[3 * ROW + ray] = 1;
        }
    }

    /** The mean, around a place, of the wave that is 1 in the first square and -1 in the second. */
    private static double wave(Texture.Wrap wrap, double place, float widthSquared) {
        double width = widthSquared < WIDEST ? Math.sqrt(Math.abs(widthSquared)) + NARROWEST : WIDEST;
        return (integral(wrap, place + width / 2) - integral(wrap, place - width / 2)) / width;
    }

    private static double integral(Texture.Wrap wrap, double place) {
        return switch (wrap) {
            case REPEAT -> Math.abs(place - Math.rint(place));
            case MIRROR -> -Math.abs(place - 0.5 - 2 * Math.rint((place - 0.5) / 2));
            case CLAMP -> -Math.abs(place - 0.5);
        };
    }
}
