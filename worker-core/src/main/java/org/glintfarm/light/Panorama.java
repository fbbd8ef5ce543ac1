package org.glintfarm.light;

import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Sky;

/** Looks up a {@link Sky} by direction. A place on its map is a share of the width and of the height. */
public final class Panorama {
    private final Triple colour;
    private final float[] rgb;
    private final int width;
    private final int height;

    /** The place of +x across the map. */
    private final float front;

    public Panorama(Sky sky) {
        double turns = 0.5 + sky.rotation() / 360;
        this.colour = Triple.of(sky.colour());
        this.rgb = sky.map().rgb();
        this.width = sky.map().width();
        this.height = sky.map().height();
        this.front = (float) (turns - Math.floor(turns));
    }

    public void shine(Triple direction, Triple radiance) {
        if (rgb.length == 3) {
            radiance.set(rgb[0], rgb[1], rgb[2]).multiply(colour);
        } else {
            shine(across(direction), down(direction), radiance);
        }
    }

    /** Blends the four nearest texels. */
    void shine(float across, float down, Triple radiance) {
        float x = across * width + 0.5f;
        float y = down * height + 0.5f;
        int right = (int) x;
        int below = (int) y;
        radiance.fill(0);
        addRow(Math.max(below - 1, 0), right, x - right, 1 - (y - below), radiance);
        addRow(Math.min(below, height - 1), right, x - right, y - below, radiance);
        radiance.multiply(colour);
    }

    private void addRow(int row, int right, float rightShare, float weight, Triple sum) {
        addTexel(row * width + (right == 0 ? width - 1 : right - 1), weight * (1 - rightShare), sum);
        addTexel(row * width + (right == width ? 0 : right), weight * rightShare, sum);
    }

    private void addTexel(int texel, float weight, Triple sum) {
        sum.set(
                sum.x + weight * rgb[3 * texel],
                sum.y + weight * rgb[3 * texel + 1],
                sum.z + weight * rgb[3 * texel + 2]);
    }

    float across(Triple direction) {
        float turns = Series.angle(direction.z, direction.x) + front + 1;
        return turns - (int) turns;
    }

    static float down(Triple direction) {
        return Math.abs(2 * Series.angle(level(direction), direction.y));
    }

    /** The sine of a direction's angle from the pole. */
    static float level(Triple direction) {
        return (float) Math.sqrt(direction.x * direction.x + direction.z * direction.z);
    }

    void aim(float across, float down, Triple direction) {
        float turns = across - front;
        turns -= (float) Math.rint(turns);
        float level = Series.sine(0.25f - Math.abs(down / 2 - 0.25f));
        float sine = 2 * Series.sine(turns / 2) * Series.cosine(turns / 2);
        direction.set(level * Series.cosine(turns), Series.cosine(down / 2), level * sine);
    }
}
