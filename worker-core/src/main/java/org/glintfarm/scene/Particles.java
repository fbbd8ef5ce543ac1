package org.glintfarm.scene;

/** Many spheres. The arrays are too large to copy: nobody may change them once they are handed in. */
public final class Particles extends Asset implements Shape {
    private static final long serialVersionUID = 1;

    private final float[] spheres;
    private final float[] colours;
    private final Bounds bounds;

    /**
     * Makes particles of these arrays.
     *
     * @param spheres x y z radius of each
     * @param colours linear r g b for each, or empty
     */
    public Particles(float[] spheres, float[] colours) {
        super(Digest.of(spheres, colours));
        this.spheres = spheres;
        this.colours = colours;
        this.bounds = Bounds.of(spheres, 4, Transform.IDENTITY);
    }

    public float[] spheres() {
        return spheres;
    }

    public float[] colours() {
        return colours;
    }

    @Override
    public Bounds bounds(Transform transform) {
        return transform.isIdentity() ? bounds : Bounds.of(spheres, 4, transform);
    }

    @Override
    public int primitiveCount() {
        return spheres.length / 4;
    }
}
