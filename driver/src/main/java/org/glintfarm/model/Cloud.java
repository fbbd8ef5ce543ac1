package org.glintfarm.model;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Particles;
import org.glintfarm.storage.Location;

/** The spheres of a file. If it gives no radii, they are all 1. */
public record Cloud(Particles particles, boolean hasRadii) {
    /** Keeps the rows that can be drawn, and tells {@code skipped} how many could not. Takes over both arrays. */
    public static Cloud of(float[] spheres, float[] colours, boolean hasRadii, IntConsumer skipped) {
        int rows = spheres.length / 4;
        int kept = 0;
        for (int row = 0; row < rows; row++) {
            if (!hasRadii) {
                spheres[4 * row + 3] = 1;
            }
            if (!isDrawable(spheres, 4 * row)) {
                continue;
            }
            if (kept < row) {
                System.arraycopy(spheres, 4 * row, spheres, 4 * kept, 4);
                if (colours.length > 0) {
                    System.arraycopy(colours, 3 * row, colours, 3 * kept, 3);
                }
            }
            kept++;
        }
        if (kept == rows) {
            return new Cloud(new Particles(spheres, colours), hasRadii);
        }
        skipped.accept(rows - kept);
        return new Cloud(
                new Particles(
                        Arrays.copyOf(spheres, 4 * kept), Arrays.copyOf(colours, Math.min(colours.length, 3 * kept))),
                hasRadii);
    }

    static Cloud of(Surface points) {
        float[] spheres = new float[points.positions().length / 3 * 4];
        for (int point = 0; 4 * point < spheres.length; point++) {
            System.arraycopy(points.positions(), 3 * point, spheres, 4 * point, 3);
        }
        return of(spheres, points.colours(), false, skipped -> {});
    }

    Model model(Location file, Companions companions) {
        if (hasRadii || particles.primitiveCount() == 0) {
            return Model.of(file, particles);
        }
        double radius = Spacing.radius(particles.spheres());
        companions.warn(file + " has no faces, so its points are drawn as spheres of radius " + (float) radius);
        return Model.of(file, withRadius(radius));
    }

    private static boolean isDrawable(float[] spheres, int at) {
        float radius = spheres[at + 3];
        return radius > 0
                && Math.abs(spheres[at]) + radius <= Value.LARGEST
                && Math.abs(spheres[at + 1]) + radius <= Value.LARGEST
                && Math.abs(spheres[at + 2]) + radius <= Value.LARGEST;
    }

    public Particles withRadius(double radius) {
        float[] spheres = particles.spheres().clone();
        for (int at = 3; at < spheres.length; at += 4) {
            spheres[at] = (float) radius;
        }
        return new Particles(spheres, particles.colours());
    }
}
