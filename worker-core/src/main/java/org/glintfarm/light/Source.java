package org.glintfarm.light;

/** Something that a path can aim at to find light. Immutable. */
interface Source {

    /** Fills in all of {@code incident} but its chance, by two numbers in [0, 1). False if no light comes of them. */
    boolean sample(Receiver receiver, float u, float v, Incident incident);

    /** The density with which {@link #sample} gives the direction of a ray that met this source. */
    float density(Receiver receiver, Incident met);
}
