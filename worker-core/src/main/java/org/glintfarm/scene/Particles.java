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
        this(Digest.of(spheres, colours), spheres, colours);
    }

    private Particles(String digest, float[] spheres, float[] colours) {
        super(digest);
        this.spheres = spheres;
        this.colours = colours;
        this.bounds = Bounds.of(spheres, 4, Transform.IDENTITY);
    }

    /** A few spheres that take the place of many, which {@code origin} names. */
    public static Particles standIn(float[] spheres, String origin) {
        return new Particles(Digest.of(spheres, origin), spheres, new float[0]);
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
