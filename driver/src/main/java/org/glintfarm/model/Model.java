package org.glintfarm.model;

import java.util.List;
import org.glintfarm.document.Place;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.glintfarm.storage.Location;

/**
 * What a model file holds, whatever its format, with y up and in its own units.
 *
 * @param seconds how long its animation lasts; 0 if it has none
 */
public record Model(
        List<Piece> pieces, List<Finish> materials, List<View> cameras, List<Playing<Light>> lights, double seconds) {
    /** In a model, and in a whole scene. */
    public static final int MAX_PRIMITIVES = 100_000_000;

    /** The material of a piece that the file gives none. */
    public static final int NO_MATERIAL = -1;

    /** The colour of a material that the file leaves undefined. */
    static final double DEFAULT_GREY = 0.8;

    /**
     * One shape with one material. Pieces that are copies of each other have the same shape.
     *
     * @param name empty if the file gives none
     * @param material its place in {@link #materials}
     */
    public record Piece(String name, Playing<Shape> shape, Playing<Transform> transform, int material) {
        static Piece still(String name, Shape shape, int material) {
            return new Piece(name, new Playing.Still<>(shape), new Playing.Still<>(Transform.IDENTITY), material);
        }
    }

    public record Finish(String name, Material material) {}

    /**
     * A camera, whose window is as high and wide as the file says.
     *
     * @param aspect width over height; 0 if the file leaves that to the picture, and then the window is square
     */
    public record View(String name, Playing<Camera> camera, double aspect) {}

    static Model of(Location file, Shape shape) {
        if (shape.primitiveCount() == 0) {
            throw Place.of(file).error("the model has no faces or points");
        }
        return new Model(List.of(Piece.still("", shape, NO_MATERIAL)), List.of(), List.of(), List.of(), 0);
    }
}
