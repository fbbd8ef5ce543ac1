package org.glintfarm.sampling;

import org.glintfarm.lanes.Rays;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Vec3;

/**
 * A point, direction or colour that is overwritten in place, so that shading a ray allocates nothing. Each method
 * that changes it returns it.
 */
public final class Triple {
    public float x;
    public float y;
    public float z;

    public static Triple of(Vec3 vector) {
        return new Triple().set((float) vector.x(), (float) vector.y(), (float) vector.z());
    }

    public static Triple of(Rgb colour) {
        return new Triple().set(colour);
    }

    public Vec3 asVector() {
        return new Vec3(x, y, z);
    }

    public Rgb asColour() {
        return new Rgb(x, y, z);
    }

    public float get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public Triple set(float newX, float newY, float newZ) {
        x = newX;
        y = newY;
        z = newZ;
        return this;
    }

    public Triple set(Triple other) {
        return set(other.x, other.y, other.z);
    }

    public Triple set(Rgb colour) {
        return set((float) colour.red(), (float) colour.green(), (float) colour.blue());
    }

    public Triple fill(float value) {
        return set(value, value, value);
    }

    /** Takes one ray's values from three of a packet's rows. */
    public Triple load(float[] rows, int at) {
        return set(rows[at], rows[at + Rays.Y], rows[at + Rays.Z]);
    }

    public void store(float[] rows, int at) {
        rows[at] = x;
        rows[at + Rays.Y] = y;
        rows[at + Rays.Z] = z;
    }

    /** Adds {@code factor} times another. */
    public Triple add(Triple other, float factor) {
        return set(Math.fma(other.x, factor, x), Math.fma(other.y, factor, y), Math.fma(other.z, factor, z));
    }

    public Triple add(float value) {
        return set(x + value, y + value, z + value);
    }

    public Triple subtract(Triple other) {
        return set(x - other.x, y - other.y, z - other.z);
    }

    public Triple scale(float factor) {
        return set(x * factor, y * factor, z * factor);
    }

    public Triple multiply(Triple other) {
        return set(x * other.x, y * other.y, z * other.z);
    }

    public Triple normalise() {
        return scale(1 / length());
    }

    /** Mirrors this in the plane at right angles to a unit vector. */
    public Triple reflect(Triple normal) {
        return add(normal, -2 * dot(normal));
    }

    public float dot(Triple other) {
        return Math.fma(x, other.x, Math.fma(y, other.y, z * other.z));
    }

    /** Between two unit vectors. Unlike 1 - cos², it keeps its precision at small angles. */
    public float sineSquared(Triple other) {
        float acrossX = y * other.z - z * other.y;
        float acrossY = z * other.x - x * other.z;
        float acrossZ = x * other.y - y * other.x;
        return acrossX * acrossX + acrossY * acrossY + acrossZ * acrossZ;
    }

    public float length() {
        return (float) Math.sqrt(dot(this));
    }

    public float mean() {
        return (x + y + z) * (1f / 3);
    }

    /** Of three values that are not negative. */
    public float largest() {
        return Float.intBitsToFloat(
                Math.max(Float.floatToRawIntBits(x), Math.max(Float.floatToRawIntBits(y), Float.floatToRawIntBits(z))));
    }
}
