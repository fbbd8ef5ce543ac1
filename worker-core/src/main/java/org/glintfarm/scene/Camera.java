package org.glintfarm.scene;

import java.io.Serializable;

/** A pinhole camera. Right in the picture is {@code direction} x {@code up}. */
public record Camera(Vec3 position, Vec3 direction, Vec3 up, Window window) implements Serializable {

    /** The picture's edges on the plane one unit in front of the eye. */
    public record Window(double left, double right, double bottom, double top) implements Serializable {

        /** The centred window with this vertical field of view and square pixels. */
        public static Window of(double degrees, Picture picture) {
            double top = StrictMath.tan(Math.toRadians(degrees) / 2);
            double right = top * picture.width() / picture.height();
            return new Window(-right, right, -top, top);
        }
    }

    public Camera transformed(Transform transform) {
        return new Camera(transform.point(position), transform.direction(direction), transform.direction(up), window);
    }
}
