package org.glintfarm.geometry;

import java.util.List;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** A picture laid flat: its top left corner, and the ways across and down it. Its top is towards +y or, if it is level, -z. */
record Sheet(Triple corner, Triple right, Triple down) {
    static Sheet at(Vec3 corner, Vec3 normal, double width, double height) {
        Vec3 right = rightOf(normal);
        return new Sheet(
                Triple.of(corner),
                Triple.of(right.times(width)),
                Triple.of(right.cross(normal.unit()).times(height)));
    }

    private static Vec3 rightOf(Vec3 normal) {
        Vec3 right = Vec3.Y.cross(normal.unit());
        return right.length() > 1e-4 ? right.unit() : Vec3.X;
    }

    /** For each triangle of these corners, a sheet in its plane that just covers them all. */
    static Sheet[] over(List<Vec3> corners) {
        Sheet[] sheets = new Sheet[corners.size() / 3];
        Vec3 facing = Vec3.ZERO;
        for (int triangle = 0; triangle < sheets.length; triangle++) {
            Vec3 first = corners.get(3 * triangle);
            Vec3 across = corners.get(3 * triangle + 1)
                    .minus(first)
                    .cross(corners.get(3 * triangle + 2).minus(first));
            Vec3 normal = across.length() > 0 ? across.unit() : Vec3.Y;
            if (normal.dot(facing) > 0.9999) {
                sheets[triangle] = sheets[triangle - 1];
            } else {
                facing = normal;
                sheets[triangle] = covering(corners, normal, false);
            }
        }
        return sheets;
    }

    /** A {@code square} sheet is as wide as the points are in their widest direction. */
    static Sheet covering(List<Vec3> points, Vec3 normal, boolean square) {
        Vec3 right = rightOf(normal);
        Transform axes = new Transform(right, right.cross(normal), normal, Vec3.ZERO);
        Bounds bounds = Bounds.of(points, axes.inverse());
        Vec3 size = bounds.max().minus(bounds.min());
        double side = Math.max(size.x(), Math.max(size.y(), size.z()));
        return at(axes.point(bounds.min()), normal, square ? side : size.x(), square ? side : size.y());
    }

    /** Leaves the site's point measured from the corner. */
    void locate(Site site) {
        site.point.subtract(corner);
        site.u = site.point.dot(right) / right.dot(right);
        site.v = site.point.dot(down) / down.dot(down);
        site.alongU.set(right);
        site.alongV.set(down);
    }
}
