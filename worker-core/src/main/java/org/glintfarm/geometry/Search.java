package org.glintfarm.geometry;

/** What a walk is looking for. It hears of each primitive that a ray meets, in no particular order. */
abstract class Search {
    /** The rays that have no answer yet. */
    long open;

    /** Whether meeting anything at all is a ray's answer, so that {@link #meet} need not hear of it. */
    boolean stopsAtFirst;

    /** The rows of the packet, in the world's coordinates. */
    float[] rows = {};

    /** Counts vector tests, as a measure of cost that is the same in every run. */
    long work;

    /** Takes note of a primitive that a ray's line first meets at {@code near}, and last at {@code far}. */
    abstract void meet(int ray, float near, float far, long hit);

    /** Does what {@link #meet} would for some lanes of a group, if there is a quicker way; otherwise returns false. */
    boolean meetAtOnce(Spans spans, int group, int lanes, long hit) {
        return false;
    }
}
