package org.glintfarm.scene;

import java.io.Serializable;

/** A point or a direction. */
public record Vec3(double x, double y, double z) implements Serializable {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 X = new Vec3(1, 0, 0);
    public static final Vec3 Y = new Vec3(0, 1, 0);
    public static final Vec3 Z = new Vec3(0, 0, 1);

    /** The three values that start at {@code at}. */
    public static Vec3 of(float[] values, int at) {
        return new Vec3(values[at], values[at + 1], values[at + 2]);
    }

    /** Stores this, in single precision, as the three values that start at {@code at}. */
    public void into(float[] values, int at) {
        values[at] = (float) x;
        values[at + 1] = (float) y;
        values[at + 2] = (float) z;
    }

    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public Vec3 unit() {
        double length = length();
        return new Vec3(x / length, y / length, z / length);
    }

    /** The largest absolute component. */
    public double magnitude() {
        return Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
    }
}
