package org.glintfarm.load;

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

    /** A value that is worked out once a frame, however many objects share it. */
    static <T> Varying<T> perFrame(Function<Moment, T> function) {
        return moment -> moment.once(function, () -> function.apply(moment));
    }
}
