package org.glintfarm.load;

import java.util.List;
import java.util.function.Supplier;

/** A list that may take a table's rows to make. Two with the same {@code origin} come out equal. */
record Unread<T>(String origin, Supplier<List<T>> reader) {
    static <T> Unread<T> nothing() {
        return new Unread<>("", List::of);
    }

    List<T> read() {
        return reader.get();
    }
}
