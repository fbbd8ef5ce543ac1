package org.glintfarm.load;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.glintfarm.storage.Memo;
import org.jspecify.annotations.Nullable;

/** One frame while it is being bound. What it remembers, such as a sequence's file, goes when it does. */
final class Moment {
    private final int frame;
    private final boolean loadsSequences;
    private final Map<Object, Object> remembered = new HashMap<>();
    private final @Nullable Memo<Object, Object> shared;

    Moment(int frame, boolean loadsSequences) {
        this(frame, loadsSequences, null);
    }

    /** {@code shared} holds what other moments have made. */
    Moment(int frame, boolean loadsSequences, @Nullable Memo<Object, Object> shared) {
        this.shared = shared;
        this.frame = frame;
        this.loadsSequences = loadsSequences;
    }

    int frame() {
        return frame;
    }

    /** False while frames are only checked: a sequence's file must then exist, but is not read, nor a skin posed. */
    boolean loadsSequences() {
        return loadsSequences;
    }

    /** Makes the key's value the first time that it is asked for. The maker may itself ask for others. */
    @SuppressWarnings("unchecked") // each key has one maker
    <T> T once(Object key, Supplier<T> maker) {
        Memo<Object, Object> others = shared;
        return own(key, () -> others == null ? maker.get() : (T) others.get(key, maker::get));
    }

    /** Likewise, for a value that no other moment may share. */
    @SuppressWarnings("unchecked")
    <T> T own(Object key, Supplier<T> maker) {
        T value = (T) remembered.get(key);
        if (value == null) {
            value = maker.get();
            remembered.put(key, value);
        }
        return value;
    }
}
