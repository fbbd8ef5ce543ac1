package org.glintfarm.scene;

import java.io.Serializable;

/** Where in a pixel the camera's rays go. All of them weigh the same. */
public sealed interface Sampler extends Serializable {
    Sampler CENTER = new Grid(1);

    int samples();

    /** The centres of {@code side} x {@code side} cells. */
    record Grid(int side) implements Sampler {
        @Override
        public int samples() {
            return side * side;
        }
    }

    /** The centre, and four diagonal rays {@code spread} pixels away on each axis. */
    record Quincunx(double spread) implements Sampler {
        @Override
        public int samples() {
            return 5;
        }
    }

    /** Evenly spread random points, different for each pixel, seed and frame. */
    record Sobol(int samples, int seed, int frame) implements Sampler {}
}
