package org.glintfarm.scene;

/** Triangles that share vertices. The arrays are too large to copy: nobody may change them once they are handed in. */
public final class Mesh extends Asset implements Shape {
    private static final long serialVersionUID = 1;

    private final float[] positions;
    private final int[] triangles;
    private final float[] normals;
    private final float[] colours;
    private final Mapping mapping;
    private final Bounds bounds;

    /**
     * Makes a mesh of these arrays.
     *
     * @param positions x y z of each vertex
     * @param triangles three vertex numbers each, counter-clockwise from the front
     * @param normals x y z for each vertex, or empty for flat shading; a triangle whose normals are zero is flat too
     * @param colours linear r g b for each vertex, or empty
     */
    public Mesh(float[] positions, int[] triangles, float[] normals, float[] colours, Mapping mapping) {
        super(Digest.of(positions, triangles, normals, colours, mapping));
        this.mapping = mapping;
        this.positions = positions;
        this.triangles = triangles;
        this.normals = normals;
        this.colours = colours;
        this.bounds = Bounds.of(positions, 3, Transform.IDENTITY);
    }

    public Mesh(float[] positions, int[] triangles, float[] normals, float[] colours) {
        this(positions, triangles, normals, colours, Mapping.NONE);
    }

    public Mapping mapping() {
        return mapping;
    }

    public float[] positions() {
        return positions;
    }

    public int[] triangles() {
        return triangles;
    }

    public float[] normals() {
        return normals;
    }

    public float[] colours() {
        return colours;
    }

    @Override
    public Bounds bounds(Transform transform) {
        return transform.isIdentity() ? bounds : Bounds.of(positions, 3, transform);
    }

    @Override
    public int primitiveCount() {
        return triangles.length / 3;
    }
}
