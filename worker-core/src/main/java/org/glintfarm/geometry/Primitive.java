package org.glintfarm.geometry;

/**
 * The kinds of thing that a leaf holds, each as a few floats.
 *
 * <p>A test takes both its primitives and its rays as rows, lane against lane. So the same code tries one ray on a
 * whole leaf and a group of rays on one primitive, and a ray's result is the same to the bit either way.
 */
enum Primitive {
    TRIANGLE(Triangles.ROWS),
    SPHERE(Spheres.ROWS),
    CONE(Cones.ROWS),
    PLANE(Planes.ROWS),
    /** A whole hierarchy in its own coordinates. Its floats are its box; the walk enters it instead of testing it. */
    INSTANCE(Box.FACES);

    static final int FEWEST_ROWS = 4;
    static final int MOST_ROWS = 9;

    private static final Primitive[] ALL = values();

    final int rows;

    Primitive(int rows) {
        this.rows = rows;
    }

    @SuppressWarnings("EnumOrdinal") // Hierarchies keep kinds in an int array, which is never stored.
    int code() {
        return ordinal();
    }

    static Primitive of(int code) {
        return ALL[code];
    }

    /** Puts a padded box around one primitive's {@code values}. */
    void bound(float[] values, float[] box) {
        switch (this) {
            case TRIANGLE -> Triangles.bound(values, box);
            case SPHERE -> Spheres.bound(values, box);
            case CONE -> Cones.bound(values, box);
            case PLANE -> Planes.bound(box);
            case INSTANCE -> System.arraycopy(values, 0, box, 0, Box.FACES);
        }
        Box.pad(box);
    }

    /**
     * Fills {@code spans} with where each lane's line meets its primitive. False promises that none does. For triangles
     * only the lanes that are {@link Triangles#pierced} count.
     */
    boolean intersect(float[] rays, int group, float[] data, int at, int stride, Spans spans) {
        return switch (this) {
            case TRIANGLE -> Triangles.measure(rays, group, /* single= */ false, data, at, stride, spans);
            case SPHERE -> Spheres.intersect(rays, group, /* single= */ false, data, at, stride, spans);
            case CONE -> Cones.intersect(rays, group, data, at, stride, spans);
            case PLANE -> Planes.intersect(rays, group, data, at, stride, spans);
            case INSTANCE -> throw new IllegalStateException("an instance has no surface");
        };
    }

    /** Fills in what a group's primitives, given as a packet's rows, are like near the contact's points. */
    void describe(float[] values, int group, Contact contact) {
        switch (this) {
            case TRIANGLE -> Triangles.describe(values, group, contact);
            case SPHERE -> Spheres.describe(values, group, contact);
            case CONE -> Cones.describe(values, group, contact);
            case PLANE -> Planes.describe(values, group, contact.rows);
            case INSTANCE -> throw new IllegalStateException("an instance has no surface");
        }
    }
}
