package org.glintfarm.scene;

import java.io.Serializable;

/** Where the picture is seen from, and how. Right in the picture is {@code direction} x {@code up}. */
public record Camera(Vec3 position, Vec3 direction, Vec3 up, Window window, Projection projection, Lens lens)
        implements Serializable {

    public enum Projection {
        PERSPECTIVE,
        /** Parallel rays, which start on the plane through the camera's position. */
        ORTHOGRAPHIC
    }

    /** The picture's edges on the plane one unit in front of the eye. */
    public record Window(double left, double right, double bottom, double top) implements Serializable {

        /** The centred window with this vertical field of view and square pixels. */
        public static Window of(double degrees, Picture picture) {
            return ofHeight(2 * StrictMath.tan(Math.toRadians(degrees) / 2), picture);
        }

        public static Window ofHeight(double height, Picture picture) {
            double top = height / 2;
            double right = top * picture.width() / picture.height();
            return new Window(-right, right, -top, top);
        }

        public Window times(double factor) {
            return new Window(left * factor, right * factor, bottom * factor, top * factor);
        }
    }

    /** A thin lens, {@code aperture} across, that is sharp on the plane {@code focusDistance} along the view. */
    public record Lens(double aperture, double focusDistance) implements Serializable {
        public static final Lens PINHOLE = new Lens(0, 1);
    }

    /** A pinhole camera with perspective. */
    public Camera(Vec3 position, Vec3 direction, Vec3 up, Window window) {
        this(position, direction, up, window, Projection.PERSPECTIVE, Lens.PINHOLE);
    }

    public Camera with(Lens other) {
        return new Camera(position, direction, up, window, projection, other);
    }

    /** Moved and turned; the window and the lens keep their size. */
    public Camera transformed(Transform transform) {
        return new Camera(
                transform.point(position),
                transform.direction(direction),
                transform.direction(up),
                window,
                projection,
                lens);
    }
}
