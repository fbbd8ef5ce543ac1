package org.glintfarm.load;

import java.util.List;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** A camera that shows a sample of points, from a side on which they spread out. */
final class Overview {
    static final int FOV = 30;

    /** Leaves room for the points that the sample missed. */
    private static final double FILL = 0.92;

    /** Points are flat along an axis if they are no thicker than this share of their other sides. */
    private static final double FLAT = 0.25;

    private final Vec3 target;
    private final Vec3 eye;

    Overview(List<Vec3> points, double radius, Picture picture) {
        Bounds box = Bounds.of(points, Transform.IDENTITY);
        target = box.centre();
        Vec3 ahead = direction(box.max().minus(box.min())).unit();
        Vec3 right = ahead.cross(Vec3.Y).unit();
        Vec3 top = right.cross(ahead);
        double upwards = FILL * StrictMath.tan(Math.toRadians(FOV) / 2);
        double across = upwards * picture.width() / picture.height();
        double distance = 0;
        for (Vec3 point : points) {
            Vec3 offset = point.minus(target);
            double needed = Math.max(
                    (Math.abs(offset.dot(right)) + radius) / across, (Math.abs(offset.dot(top)) + radius) / upwards);
            distance = Math.max(distance, needed - offset.dot(ahead));
        }
        eye = target.minus(ahead.times(distance));
    }

    private static Vec3 direction(Vec3 size) {
        if (size.z() < FLAT * Math.min(size.x(), size.y())) {
            return new Vec3(-0.15, -0.15, -1);
        }
        if (size.x() < FLAT * size.z()) {
            return new Vec3(-1, -0.25, -0.3);
        }
        return size.y() < FLAT * Math.min(size.x(), size.z()) ? new Vec3(-0.35, -0.9, -1) : new Vec3(-0.45, -0.35, -1);
    }

    Vec3 target() {
        return target;
    }

    Vec3 eye() {
        return eye;
    }
}
