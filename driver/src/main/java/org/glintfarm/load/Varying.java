package org.glintfarm.load;

import java.util.function.BiFunction;
import java.util.function.Function;

/** A value that may differ from frame to frame. */
interface Varying<T> {
    T at(Moment moment);

    record Constant<T>(T value) implements Varying<T> {
        @Override
        public T at(Moment moment) {
            return value;
        }
    }

    default boolean isConstant() {
        return this instanceof Constant;
    }

    default <R> Varying<R> map(Function<T, R> function) {
        return this instanceof Constant<T> constant
                ? new Constant<>(function.apply(constant.value()))
                : moment -> function.apply(at(moment));
    }

    /** Constant if both are. */
    default <U, R> Varying<R> with(Varying<U> other, BiFunction<T, U, R> function) {
        return other instanceof Constant<U> constant
                ? map(value -> function.apply(value, constant.value()))
                : perFrame(moment -> function.apply(at(moment), other.at(moment)));
    }

    /** A value that is worked out once a frame, however many objects share it. */
    static <T> Varying<T> perFrame(Function<Moment, T> function) {
        return moment -> moment.own(function, () -> function.apply(moment));
    }
}
