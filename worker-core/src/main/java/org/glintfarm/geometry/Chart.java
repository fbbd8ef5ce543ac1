package org.glintfarm.geometry;

import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Mapping;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;

/** How textures lie on one object. They move, turn and stretch with it. Immutable. */
public final class Chart {
    final Mapping mapping;

    /** The three axes of the shape's own coordinates, as rays see them. */
    final float[] axes = new float[9];

    /** -1 for a mirror image, otherwise 1. */
    final float handedness;

    private final Unwrapping unwrapping;
    private final float[] inverseAxes = new float[9];
    private final Triple origin;

    public Chart(Shape shape, Transform transform) {
        this.mapping = shape instanceof Mesh mesh ? mesh.mapping() : Mapping.NONE;
        this.handedness = transform.determinant() < 0 ? -1 : 1;
        this.unwrapping = Unwrapping.of(shape);
        this.origin = Triple.of(transform.origin());
        store(transform, axes);
        store(transform.inverse(), inverseAxes);
    }

    private static void store(Transform transform, float[] axes) {
        transform.x().into(axes, 0);
        transform.y().into(axes, 3);
        transform.z().into(axes, 6);
    }

    /** Finds the site of a point on one of the object's primitives. */
    public void locate(int element, int set, Triple point, Site site) {
        turn(inverseAxes, site.point.set(point).subtract(origin));
        site.opacity = 1;
        unwrapping.locate(element, set, site);
        turn(axes, site.alongU);
        turn(axes, site.alongV);
    }

    /** Puts a site in the middle of a primitive, and returns roughly how far across it is in u and v. */
    public float survey(int element, int set, Site site) {
        return unwrapping.survey(element, set, site);
    }

    static Triple turn(float[] axes, Triple vector) {
        return vector.set(
                axes[0] * vector.x + axes[3] * vector.y + axes[6] * vector.z,
                axes[1] * vector.x + axes[4] * vector.y + axes[7] * vector.z,
                axes[2] * vector.x + axes[5] * vector.y + axes[8] * vector.z);
    }
}
