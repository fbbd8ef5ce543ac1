package org.glintfarm.scene;

import java.io.Serializable;
import java.util.function.UnaryOperator;

/** An affine map, given as the images of the three axes and of the origin. */
public record Transform(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) implements Serializable {
    public static final Transform IDENTITY = translation(Vec3.ZERO);

    public static Transform translation(Vec3 offset) {
        return new Transform(Vec3.X, Vec3.Y, Vec3.Z, offset);
    }

    public static Transform scale(Vec3 factors) {
        return new Transform(
                Vec3.X.times(factors.x()), Vec3.Y.times(factors.y()), Vec3.Z.times(factors.z()), Vec3.ZERO);
    }

    /** Turns about x, then y, then z. */
    public static Transform rotation(Vec3 degrees) {
        return rotation(Vec3.X, degrees.x()).then(rotation(Vec3.Y, degrees.y())).then(rotation(Vec3.Z, degrees.z()));
    }

    /** Turns counter-clockwise as seen from the tip of the unit vector {@code axis}. */
    public static Transform rotation(Vec3 axis, double degrees) {
        // StrictMath, because Math.sin may differ between machines, and the pixels with it.
        double radians = Math.toRadians(degrees % 360);
        double sine = StrictMath.sin(radians);
        double cosine = StrictMath.cos(radians);
        UnaryOperator<Vec3> turn = v -> {
            Vec3 along = axis.times(axis.dot(v));
            return along.plus(v.minus(along).times(cosine)).plus(axis.cross(v).times(sine));
        };
        return new Transform(turn.apply(Vec3.X), turn.apply(Vec3.Y), turn.apply(Vec3.Z), Vec3.ZERO);
    }

    /** The rotation of a quaternion of any length, whose x, y and z are {@code axis}. */
    public static Transform quaternion(Vec3 axis, double w) {
        double square = axis.dot(axis) + w * w;
        if (square == 0) {
            return IDENTITY;
        }
        UnaryOperator<Vec3> turn =
                v -> v.plus(axis.cross(axis.cross(v).plus(v.times(w))).times(2 / square));
        return new Transform(turn.apply(Vec3.X), turn.apply(Vec3.Y), turn.apply(Vec3.Z), Vec3.ZERO);
    }

    public Transform then(Transform next) {
        return new Transform(next.direction(x), next.direction(y), next.direction(z), next.point(origin));
    }

    public Vec3 point(Vec3 point) {
        return direction(point).plus(origin);
    }

    public Vec3 direction(Vec3 v) {
        return x.times(v.x()).plus(y.times(v.y())).plus(z.times(v.z()));
    }

    /** The inverse transpose, which carries normals. Its axes are the rows of the inverse. */
    public Transform forNormals() {
        double scale = 1 / determinant();
        return new Transform(
                y.cross(z).times(scale), z.cross(x).times(scale), x.cross(y).times(scale), Vec3.ZERO);
    }

    public Transform inverse() {
        Transform rows = forNormals();
        UnaryOperator<Vec3> back = v -> new Vec3(rows.x.dot(v), rows.y.dot(v), rows.z.dot(v));
        return new Transform(back.apply(Vec3.X), back.apply(Vec3.Y), back.apply(Vec3.Z), back.apply(origin.times(-1)));
    }

    /** How volumes grow; negative for a mirror image. */
    public double determinant() {
        return x.dot(y.cross(z));
    }

    public boolean isIdentity() {
        return x.minus(Vec3.X).magnitude()
                        + y.minus(Vec3.Y).magnitude()
                        + z.minus(Vec3.Z).magnitude()
                        + origin.magnitude()
                == 0;
    }

    /** Whether spheres stay spheres. */
    public boolean keepsShape() {
        double square = x.dot(x);
        double stretch = Math.abs(y.dot(y) - square) + Math.abs(z.dot(z) - square);
        double shear = Math.abs(x.dot(y)) + Math.abs(y.dot(z)) + Math.abs(z.dot(x));
        return stretch + shear <= 1e-9 * square;
    }

    /** How far a unit sphere reaches along each axis after this. */
    public Vec3 reach() {
        return new Vec3(
                new Vec3(x.x(), y.x(), z.x()).length(),
                new Vec3(x.y(), y.y(), z.y()).length(),
                new Vec3(x.z(), y.z(), z.z()).length());
    }
}
