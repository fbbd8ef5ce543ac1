package org.glintfarm.scene;

import java.io.Serializable;

/**
 * A shape placed in the world.
 *
 * @param id unique in the scene; where two surfaces coincide, the lower id is seen
 * @param material its place in {@link Scene#materials}
 */
public record SceneObject(int id, Shape shape, Transform transform, int material) implements Serializable {

    /** A box around this, in constant time; not the tightest one if it is turned. */
    public Bounds roughBounds() {
        return shape.bounds(Transform.IDENTITY).transformed(transform);
    }
}
