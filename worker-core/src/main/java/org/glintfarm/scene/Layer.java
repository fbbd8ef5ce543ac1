package org.glintfarm.scene;

import java.util.List;

/** Objects that are built into one hierarchy, and so rebuilt together. Which layer holds an object changes no pixel. */
public final class Layer extends Asset {
    public static final Layer EMPTY = new Layer(List.of());

    private static final long serialVersionUID = 1;

    private final List<SceneObject> objects;
    private final Bounds roughBounds;

    public Layer(List<SceneObject> objects) {
        super(Digest.of(objects));
        this.objects = List.copyOf(objects);
        this.roughBounds = objects.stream().map(SceneObject::roughBounds).reduce(Bounds.EMPTY, Bounds::union);
    }

    public List<SceneObject> objects() {
        return objects;
    }

    /** A box around everything but planes; not the tightest one. */
    public Bounds roughBounds() {
        return roughBounds;
    }
}
