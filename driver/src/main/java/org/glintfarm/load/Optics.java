package org.glintfarm.load;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Picture;

/**
 * The keys of "camera" that say how it sees: projection, window and lens. What they leave open follows from the distance
 * along the view to what the camera looks at.
 */
final class Optics {
    private static final double NEAREST = 1 / Value.LARGEST;

    private final Fields camera;
    private final Camera.Projection projection;

    /** Whether the window is given in the scene's units, and not as angles. */
    private final boolean hasSize;

    private final Function<Picture, Camera.Window> window;
    private final double aperture;
    private final Optional<Double> focusDistance;

    Optics(Fields camera) {
        this.camera = camera;
        camera.refuseBoth("window", "fov");
        camera.refuseBoth("focal", "fov");
        camera.refuseBoth("window", "height");
        boolean parallel = camera.get("projection", "perspective")
                .word("perspective", "orthographic")
                .equals("orthographic");
        if (!parallel && camera.has("height")) {
            throw camera.get("height").error("only a camera whose projection is \"orthographic\" has a height");
        }
        projection = parallel ? Camera.Projection.ORTHOGRAPHIC : Camera.Projection.PERSPECTIVE;
        hasSize = camera.has("height") || (parallel && camera.has("window") && !camera.has("focal"));
        if (camera.has("height")) {
            double height = camera.get("height").positive();
            window = picture -> Camera.Window.ofHeight(height, picture);
        } else if (camera.has("window") || camera.has("focal")) {
            window = edges(
                    camera.get("window"), hasSize ? 1 : camera.get("focal").positive());
        } else {
            window = fieldOfView(camera.get("fov", 40));
        }
        aperture = camera.get("aperture", 0).nonNegative();
        focusDistance = camera.find("focusDistance").map(distance -> Math.max(distance.positive(), NEAREST));
    }

    private static Function<Picture, Camera.Window> fieldOfView(Value fov) {
        double degrees = fov.number();
        if (degrees <= 0 || degrees >= 180) {
            throw fov.mustBe("more than 0 and less than 180 degrees");
        }
        return picture -> Camera.Window.of(degrees, picture);
    }

    private static Function<Picture, Camera.Window> edges(Value value, double focal) {
        double[] edges = value.tuple(4, "[left, right, bottom, top]").stream()
                .mapToDouble(edge -> edge.number() / focal)
                .toArray();
        if (edges[0] == edges[1] || edges[2] == edges[3]) {
            throw value.error("window must have a width and a height: [left, right, bottom, top]");
        }
        if (Arrays.stream(edges).anyMatch(edge -> Math.abs(edge) > Value.LARGEST)) {
            throw value.error("window is too large for its focal distance");
        }
        return picture -> new Camera.Window(edges[0], edges[1], edges[2], edges[3]);
    }

    Camera.Projection projection() {
        return projection;
    }

    /** Of half the angle of view. A window with a size of its own shows the same from any distance. */
    double narrowestTangent(Picture picture) {
        Camera.Window edges = window.apply(picture);
        return hasSize
                ? 0.5
                : Math.min(Math.abs(edges.right() - edges.left()), Math.abs(edges.top() - edges.bottom())) / 2;
    }

    boolean hasSize() {
        return hasSize;
    }

    /** As angles, unless it {@link #hasSize}. */
    Camera.Window edges(Picture picture) {
        return window.apply(picture);
    }

    /** An orthographic view that is given no size shows its subject as large as perspective would. */
    Camera.Window window(Picture picture, DoubleSupplier distance) {
        Camera.Window edges = window.apply(picture);
        return hasSize || projection == Camera.Projection.PERSPECTIVE ? edges : edges.times(ahead(distance, "height"));
    }

    Camera.Lens lens(DoubleSupplier distance) {
        if (aperture == 0) {
            return Camera.Lens.PINHOLE;
        }
        Camera.Lens lens = new Camera.Lens(aperture, focusDistance.orElseGet(() -> ahead(distance, "focusDistance")));
        if (aperture > Value.LARGEST * lens.focusDistance()) {
            throw camera.get("aperture").error("aperture is too large for its focusDistance");
        }
        return lens;
    }

    private double ahead(DoubleSupplier distance, String neededKey) {
        double ahead = distance.getAsDouble();
        if (ahead < NEAREST) {
            throw camera.error(
                    "the middle of the objects is not in front of the camera, so it needs \"" + neededKey + "\"");
        }
        return ahead;
    }
}
