package org.glintfarm.model;

import java.util.List;

/** A part of a model as its animation plays. Before and after that, it holds still. */
public interface Playing<T> {
    T at(double seconds);

    record Still<T>(T value) implements Playing<T> {
        @Override
        public T at(double seconds) {
            return value;
        }
    }

    /** What follows from these inputs alone, and so is still if they all are. */
    static <T> Playing<T> of(Playing<T> result, List<? extends Playing<?>> inputs) {
        return inputs.stream().allMatch(Playing::isStill) ? new Still<>(result.at(0)) : result;
    }

    default boolean isStill() {
        return this instanceof Still;
    }
}
