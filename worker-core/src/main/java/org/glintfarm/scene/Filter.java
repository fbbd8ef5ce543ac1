package org.glintfarm.scene;

/** How much light counts in a pixel, by its distance from the centre: the product of one curve for each axis. */
public enum Filter {
    BOX(0.5),
    TENT(1),
    /** With a standard deviation of half a pixel. */
    GAUSSIAN(2),
    BLACKMAN_HARRIS(1.5);

    private final double radius;

    Filter(double radius) {
        this.radius = radius;
    }

    /** In pixels. */
    public double radius() {
        return radius;
    }

    /** The curve within the radius; it is 1 at the centre. */
    public double weight(double offset) {
        double angle = Math.PI * offset / radius;
        return switch (this) {
            case BOX -> 1;
            case TENT -> 1 - Math.abs(offset);
            case GAUSSIAN -> StrictMath.exp(-2 * offset * offset);
            case BLACKMAN_HARRIS ->
                0.35875
                        + 0.48829 * StrictMath.cos(angle)
                        + 0.14128 * StrictMath.cos(2 * angle)
                        + 0.01168 * StrictMath.cos(3 * angle);
        };
    }
}
