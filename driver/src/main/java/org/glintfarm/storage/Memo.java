package org.glintfarm.storage;

import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** What was costly to read or make, kept until memory runs short and nothing else holds it. Not thread-safe. */
public final class Memo<K, V> {
    private final Map<K, SoftReference<V>> kept = new HashMap<>();

    /** The key stays for good, so it should be light. The maker may itself ask for others. */
    public V get(K key, Supplier<V> maker) {
        SoftReference<V> known = kept.get(key);
        V value = known == null ? null : known.get();
        if (value == null) {
            value = maker.get();
            kept.put(key, new SoftReference<>(value));
        }
        return value;
    }
}
