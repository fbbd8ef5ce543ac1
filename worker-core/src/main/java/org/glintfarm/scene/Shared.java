package org.glintfarm.scene;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Values that are costly to make: each is made once in this JVM, and kept for as long as something else holds it. */
public final class Shared<V> {
    private final Map<String, Entry<V>> entries = new HashMap<>();

    private int sweepAt = 64;

    public V get(String key, Supplier<V> maker) {
        Entry<V> entry = entry(key);
        synchronized (entry) {
            V value = entry.value == null ? null : entry.value.get();
            if (value == null) {
                value = maker.get();
                entry.value = new WeakReference<>(value);
            }
            return value;
        }
    }

    private synchronized Entry<V> entry(String key) {
        if (entries.size() >= sweepAt) {
            entries.values().removeIf(Entry::isGone);
            sweepAt = 64 + 2 * entries.size();
        }
        return entries.computeIfAbsent(key, unused -> new Entry<>());
    }

    private static final class Entry<V> {
        volatile @Nullable WeakReference<V> value;

        boolean isGone() {
            WeakReference<V> known = value;
            return known != null && known.refersTo(null);
        }
    }
}
