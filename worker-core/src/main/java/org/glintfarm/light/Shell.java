package org.glintfarm.light;

import java.util.SplittableRandom;
import java.util.function.IntFunction;
import org.glintfarm.scene.Vec3;

/** Tells the triangles around a solid from those of a sheet. */
final class Shell {
    private Shell() {}

    /** Whether the triangles face outwards and leave no gap: each edge is run as often one way as the other. */
    static boolean hidesBacks(IntFunction<Vec3> corners, int triangles) {
        long unpaired = 0;
        double volume = 0;
        for (int corner = 0; corner < 3 * triangles; corner += 3) {
            Vec3 first = corners.apply(corner);
            Vec3 second = corners.apply(corner + 1);
            Vec3 third = corners.apply(corner + 2);
            unpaired += edge(first, second) + edge(second, third) + edge(third, first);
            volume += first.dot(second.cross(third));
        }
        return unpaired == 0 && volume > 0;
    }

    /** A hash that changes its sign with the edge's direction. It goes by place, since seams repeat vertices. */
    private static long edge(Vec3 from, Vec3 to) {
        return hash(hash(0, from), to) - hash(hash(0, to), from);
    }

    private static long hash(long seed, Vec3 point) {
        long hash = seed;
        for (int axis = 0; axis < 3; axis++) {
            // Adding zero turns -0 into 0.
            hash = new SplittableRandom(hash ^ Double.doubleToLongBits(point.get(axis) + 0.0)).nextLong();
        }
        return hash;
    }
}
