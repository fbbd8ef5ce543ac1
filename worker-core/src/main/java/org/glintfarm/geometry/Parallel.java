package org.glintfarm.geometry;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Spreads a build's loops over the machine's cores. */
final class Parallel {
    private Parallel() {}

    static void forEach(int count, IntConsumer action) {
        if (count == 1) {
            action.accept(0);
        } else {
            IntStream.range(0, count).parallel().forEach(action);
        }
    }
}
