package org.glintfarm.scene;

import java.io.Serializable;

/** A linear colour, or a factor for each of its channels. */
public record Rgb(double red, double green, double blue) implements Serializable {
    public static final Rgb BLACK = grey(0);
    public static final Rgb WHITE = grey(1);

    public static Rgb grey(double level) {
        return new Rgb(level, level, level);
    }

    public Rgb plus(Rgb other) {
        return new Rgb(red + other.red, green + other.green, blue + other.blue);
    }

    /** The factor that makes this when it is applied twice. */
    public Rgb root() {
        return new Rgb(Math.sqrt(red), Math.sqrt(green), Math.sqrt(blue));
    }

    public double largest() {
        return Math.max(red, Math.max(green, blue));
    }

    public double mean() {
        return (red + green + blue) / 3;
    }

    public Rgb times(double factor) {
        return new Rgb(red * factor, green * factor, blue * factor);
    }

    public Rgb times(Rgb other) {
        return new Rgb(red * other.red, green * other.green, blue * other.blue);
    }

    public boolean isBlack() {
        return red == 0 && green == 0 && blue == 0;
    }

    /** Stores this, in single precision, as the three values that start at {@code at}. */
    public void into(float[] values, int at) {
        values[at] = (float) red;
        values[at + 1] = (float) green;
        values[at + 2] = (float) blue;
    }
}
