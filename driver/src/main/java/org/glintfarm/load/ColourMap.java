package org.glintfarm.load;

import java.util.Locale;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Encoding;

/**
 * Matplotlib's perceptually even colour maps, by Nathaniel Smith, Stefan van der Walt and Eric Firing, as the sRGB
 * polynomials that Matt Zucker fitted to them (shadertoy.com/view/WlfXRN). Both are CC0.
 */
enum ColourMap {
    VIRIDIS(
            new double[] {0.277727, 0.105093, -0.330862, -4.634230, 6.228270, 4.776385, -5.435456},
            new double[] {0.005407, 1.404614, 0.214848, -5.799101, 14.179933, -13.745145, 4.645853},
            new double[] {0.334100, 1.384590, 0.095095, -19.332441, 56.690553, -65.353033, 26.312435}),
    PLASMA(
            new double[] {0.058732, 2.176515, -2.689460, 6.130348, -11.107436, 10.023066, -3.658714},
            new double[] {0.023337, 0.238383, -7.455851, 42.346188, -82.666311, 71.413618, -22.931535},
            new double[] {0.543340, 0.753960, 3.110800, -28.518855, 60.139848, -54.072187, 18.191908});

    private static final int STEPS = 1024;

    @SuppressWarnings("ImmutableEnumChecker") // Filled once.
    private final float[] linear = new float[3 * (STEPS + 1)];

    /** For each channel, the coefficients from the constant up. */
    ColourMap(double[]... channels) {
        for (int at = 0; at < linear.length; at++) {
            double[] coefficients = channels[at % 3];
            int step = at / 3;
            double stored = 0;
            for (int power = coefficients.length - 1; power >= 0; power--) {
                stored = stored * step / STEPS + coefficients[power];
            }
            linear[at] = (float) Encoding.SRGB.toLinear(Math.max(0, Math.min(1, stored)));
        }
    }

    static ColourMap bind(Value name) {
        return valueOf(name.word("viridis", "plasma").toUpperCase(Locale.ROOT));
    }

    /** Stores the colour that is this share of the way along; past an end, that end's. */
    void into(double share, float[] colours, int at) {
        int step = (int) (Math.max(0, Math.min(1, share)) * STEPS + 0.5);
        colours[at] = linear[3 * step];
        colours[at + 1] = linear[3 * step + 1];
        colours[at + 2] = linear[3 * step + 2];
    }
}
