package org.glintfarm.geometry;

import java.util.Arrays;
import java.util.List;

/** Gives the primitives of several parts one run of numbers. */
final class Catalogue {
    final Part[] parts;

    /** Each part's first number, then the total. */
    private final int[] starts;

    private final boolean mixed;

    Catalogue(List<Part> parts) {
        this.parts = parts.toArray(new Part[0]);
        this.starts = new int[parts.size() + 1];
        boolean differs = false;
        for (int part = 0; part < parts.size(); part++) {
            starts[part + 1] = Math.addExact(starts[part], parts.get(part).size());
            differs |= parts.get(part).kind != parts.get(0).kind;
        }
        this.mixed = differs;
    }

    int size() {
        return starts[parts.length];
    }

    /** The part that holds a primitive. Looking is quickest with a good {@code guess}. */
    int partOf(int number, int guess) {
        if (number >= starts[guess] && number < starts[guess + 1]) {
            return guess;
        }
        int found = Arrays.binarySearch(starts, number);
        return found >= 0 ? found : -found - 2;
    }

    int elementOf(int number, int part) {
        return number - starts[part];
    }

    Primitive kindOf(int number) {
        return parts[mixed ? partOf(number, 0) : 0].kind;
    }
}
