package org.glintfarm.load;

import org.glintfarm.scene.Image;
import org.glintfarm.scene.Rgb;

/** A photographer's studio as an environment map: a grey backdrop below, and soft white lamps under a dim ceiling. */
final class StudioSky {
    private static final int HEIGHT = 256;
    private static final double BACKDROP = 0.5;
    private static final double CEILING = 0.16;

    /** The elevations between which the backdrop fades. A camera that looks a little down sees none of that. */
    private static final double BACKDROP_TOP = 8;

    private static final double CEILING_FOOT = 32;
    private static final double LAMP_EDGE = 3;

    /** In degrees. Azimuth 0 is +z, in front of a model, and 90 is +x. */
    private record Lamp(double azimuth, double elevation, double halfWidth, double halfHeight, double radiance) {
        double at(double towardsAzimuth, double towardsElevation) {
            double aside = Math.abs(Math.IEEEremainder(towardsAzimuth - azimuth, 360));
            double above = Math.abs(towardsElevation - elevation);
            return radiance
                    * ramp((halfWidth - aside) / LAMP_EDGE + 0.5)
                    * ramp((halfHeight - above) / LAMP_EDGE + 0.5);
        }
    }

    private static final Lamp KEY = new Lamp(-30, 48, 22, 13, 7);
    private static final Lamp FILL = new Lamp(85, 28, 14, 14, 2.2);
    private static final Lamp RIM = new Lamp(175, 52, 35, 7, 3);

    static final Image MAP = paint();

    private StudioSky() {}

    private static Image paint() {
        int width = 2 * HEIGHT;
        float[] rgb = new float[3 * width * HEIGHT];
        for (int row = 0; row < HEIGHT; row++) {
            double elevation = 90 - 180 * (row + 0.5) / HEIGHT;
            double room =
                    BACKDROP + (CEILING - BACKDROP) * ramp((elevation - BACKDROP_TOP) / (CEILING_FOOT - BACKDROP_TOP));
            for (int column = 0; column < width; column++) {
                double azimuth = 270 - 360 * (column + 0.5) / width;
                double lamps = KEY.at(azimuth, elevation) + FILL.at(azimuth, elevation) + RIM.at(azimuth, elevation);
                Rgb.grey(room + lamps).into(rgb, 3 * (row * width + column));
            }
        }
        return new Image(width, HEIGHT, rgb);
    }

    private static double ramp(double along) {
        double share = Math.max(0, Math.min(1, along));
        return share * share * (3 - 2 * share);
    }
}
