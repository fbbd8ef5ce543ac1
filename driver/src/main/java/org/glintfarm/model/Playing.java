package org.glintfarm.model;

/** A part of a model as its animation plays. Before and after that, it holds still. */
public interface Playing<T> {
    T at(double seconds);

    record Still<T>(T value) implements Playing<T> {
        @Override
        public T at(double seconds) {
            return value;
        }
    }

    default boolean isStill() {
        return this instanceof Still;
    }
}
