package org.glintfarm.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Things that light a test scene. */
public final class Fixtures {
    private Fixtures() {}

    /** A level square from -1 to 1 that faces down, cut into {@code side} x {@code side} smaller ones. */
    public static Shape panel(int side) {
        List<Vec3> corners = new ArrayList<>();
        double step = 2.0 / side;
        for (int cell = 0; cell < side * side; cell++) {
            int row = cell / side;
            Vec3 first = new Vec3(cell % side * step - 1, 0, row * step - 1);
            Vec3 across = first.plus(new Vec3(step, 0, step));
            corners.addAll(List.of(first, first.plus(Vec3.X.times(step)), across));
            corners.addAll(List.of(first, across, first.plus(Vec3.Z.times(step))));
        }
        return new Shape.Facets(corners);
    }

    /** A turned map of random colours, some of them black, with one texel in its upper half as bright as {@code sun}. */
    public static Sky mottledSky(int width, int height, float sun) {
        Random random = new Random(width);
        float[] rgb = new float[3 * width * height];
        for (int at = 0; at < rgb.length; at++) {
            rgb[at] = at / 3 % 7 == 0 ? 0 : random.nextFloat();
        }
        Rgb.grey(sun).into(rgb, 3 * (height / 4 * width + width / 3));
        return new Sky(Rgb.WHITE, new Image(width, height, rgb), 40);
    }
}
