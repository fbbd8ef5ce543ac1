package org.glintfarm.load;

import java.util.Collections;
import java.util.Comparator;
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

    /** The directions to look in, the usual one first. */
    private static final List<Vec3> SIDES = List.of(
            new Vec3(-0.45, -0.35, -1),
            new Vec3(0.45, -0.35, -1),
            new Vec3(-1, -0.3, -0.3),
            new Vec3(-1, -0.3, 0.45),
            new Vec3(-0.35, -0.9, -1));

    /** How much more another side must show. */
    private static final double WORTH_TURNING = 1.3;

    private final Vec3 target;
    private final Vec3 eye;
    private final Vec3 keyLight;

    Overview(List<Vec3> points, double radius, Picture picture) {
        Bounds box = Bounds.of(points, Transform.IDENTITY);
        target = box.centre();
        Vec3 ahead = direction(points).unit();
        Vec3 right = ahead.cross(Vec3.Y).unit();
        Vec3 top = right.cross(ahead);
        keyLight = ahead.plus(right.times(0.7)).minus(top.times(0.7)).unit();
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

    private static Vec3 direction(List<Vec3> points) {
        Vec3 usual = SIDES.get(0);
        Vec3 widest = Collections.max(SIDES, Comparator.comparingDouble(side -> area(points, side)));
        return area(points, widest) > WORTH_TURNING * area(points, usual) ? widest : usual;
    }

    /** In proportion to what the points cover from this side: the root of their covariance's determinant. */
    private static double area(List<Vec3> points, Vec3 ahead) {
        Vec3 right = ahead.cross(Vec3.Y).unit();
        Vec3 top = right.cross(ahead.unit());
        Vec3 mean = points.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / points.size());
        double across = 0;
        double upwards = 0;
        double both = 0;
        for (Vec3 point : points) {
            double x = point.minus(mean).dot(right);
            double y = point.minus(mean).dot(top);
            across += x * x;
            upwards += y * y;
            both += x * y;
        }
        return Math.sqrt(Math.max(0, across * upwards - both * both));
    }

    /** The direction of a light from above the camera's left. */
    Vec3 keyLight() {
        return keyLight;
    }

    Vec3 target() {
        return target;
    }

    Vec3 eye() {
        return eye;
    }
}
