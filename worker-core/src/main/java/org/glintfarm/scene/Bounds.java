package org.glintfarm.scene;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** An axis-aligned box. */
public record Bounds(Vec3 min, Vec3 max) implements Serializable {
    public static final Bounds EMPTY = new Bounds(
            new Vec3(1, 1, 1).times(Double.POSITIVE_INFINITY), new Vec3(1, 1, 1).times(Double.NEGATIVE_INFINITY));

    public static Bounds around(Vec3 centre, Vec3 reach) {
        return new Bounds(centre.minus(reach), centre.plus(reach));
    }

    public static Bounds of(List<Vec3> points, Transform transform) {
        Bounds bounds = EMPTY;
        for (Vec3 point : points) {
            bounds = bounds.union(around(transform.point(point), Vec3.ZERO));
        }
        return bounds;
    }

    /** The box around packed points (x y z) or, with a stride of 4, spheres (x y z radius). */
    static Bounds of(float[] packed, int stride, Transform transform) {
        double[] low = new double[3];
        double[] high = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            double fromX = transform.x().get(axis);
            double fromY = transform.y().get(axis);
            double fromZ = transform.z().get(axis);
            double reach = transform.reach().get(axis);
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (int at = 0; at < packed.length; at += stride) {
                double centre = fromX * packed[at] + fromY * packed[at + 1] + fromZ * packed[at + 2];
                double radius = stride == 4 ? reach * packed[at + 3] : 0;
                least = centre - radius < least ? centre - radius : least;
                most = centre + radius > most ? centre + radius : most;
            }
            low[axis] = least + transform.origin().get(axis);
            high[axis] = most + transform.origin().get(axis);
        }
        return new Bounds(new Vec3(low[0], low[1], low[2]), new Vec3(high[0], high[1], high[2]));
    }

    public boolean isEmpty() {
        return min.x() > max.x();
    }

    public Bounds union(Bounds other) {
        return new Bounds(
                new Vec3(
                        Math.min(min.x(), other.min.x()),
                        Math.min(min.y(), other.min.y()),
                        Math.min(min.z(), other.min.z())),
                new Vec3(
                        Math.max(max.x(), other.max.x()),
                        Math.max(max.y(), other.max.y()),
                        Math.max(max.z(), other.max.z())));
    }

    public Vec3 centre() {
        return min.plus(max).times(0.5);
    }

    public double diagonal() {
        return max.minus(min).length();
    }

    /** The box around this one's transformed corners. */
    public Bounds transformed(Transform transform) {
        if (isEmpty()) {
            return this;
        }
        List<Vec3> corners = new ArrayList<>();
        for (int corner = 0; corner < 8; corner++) {
            corners.add(new Vec3(
                    ((corner & 1) == 0 ? min : max).x(),
                    ((corner & 2) == 0 ? min : max).y(),
                    ((corner & 4) == 0 ? min : max).z()));
        }
        return of(corners, transform);
    }
}
