package org.glintfarm.farm;

import java.io.Serializable;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.broadcast.Broadcast;

/** Stands for a large asset in serialized bytes, and turns back into it as they are read, decoding it once in each JVM. */
record AssetHandle(String digest, Broadcast<byte[][]> bytes) implements Serializable {
    /** Weak, so that an asset lasts just as long as some staged frame holds it. */
    private static final Map<String, WeakReference<Object>> DECODED = new HashMap<>();

    private Object readResolve() {
        synchronized (DECODED) {
            WeakReference<Object> known = DECODED.get(digest);
            Object asset = known == null ? null : known.get();
            if (asset == null) {
                asset = Chunks.read(bytes.value());
                DECODED.values().removeIf(reference -> reference.refersTo(null));
                DECODED.put(digest, new WeakReference<>(asset));
            }
            return asset;
        }
    }
}
