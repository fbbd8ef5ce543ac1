package org.glintfarm.model;

import java.util.Arrays;
import org.glintfarm.scene.Bitmap;
import org.glintfarm.scene.Vec3;

/** MTL's bump map is one of heights by its specification, and one of normals as Blender writes it. */
final class Relief {
    /** How far white stands above black, in widths of the picture. */
    private static final double DEPTH = 0.005;

    /** Normals that point out of the surface have much more blue than red or green, on average. */
    private static final int LEAST_BLUE_LEAD = 48;

    private Relief() {}

    /** The picture itself if it holds normals, or else the normals of its heights. */
    static Bitmap normalMap(Bitmap picture) {
        double blueLead = Arrays.stream(picture.argb())
                .map(texel -> (texel & 0xff) - Math.max(texel >> 8 & 0xff, texel >> 16 & 0xff))
                .average()
                .orElse(0);
        if (blueLead >= LEAST_BLUE_LEAD) {
            return picture;
        }
        int width = picture.width();
        double run = 2 / (DEPTH * width);
        int[] normals = new int[picture.argb().length];
        Arrays.setAll(normals, at -> {
            int x = at % width;
            int y = at / width;
            double fallToRight = height(picture, x - 1, y) - height(picture, x + 1, y);
            double fallToTop = height(picture, x, y + 1) - height(picture, x, y - 1);
            Vec3 normal = new Vec3(fallToRight, fallToTop, run).unit();
            return 0xff << 24 | level(normal.x()) << 16 | level(normal.y()) << 8 | level(normal.z());
        });
        return new Bitmap(width, picture.height(), normals);
    }

    private static double height(Bitmap picture, int x, int y) {
        int texel = picture.argb()[
                Math.floorMod(y, picture.height()) * picture.width() + Math.floorMod(x, picture.width())];
        return ((texel & 0xff) + (texel >> 8 & 0xff) + (texel >> 16 & 0xff)) / (3 * 255.0);
    }

    private static int level(double component) {
        return (int) Math.round(127.5 * (component + 1));
    }
}
