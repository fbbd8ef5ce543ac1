package org.glintfarm.farm;

import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.glintfarm.checkpoint.Frame;
import org.glintfarm.tile.Stage;
import org.jspecify.annotations.Nullable;

/** The frames that this JVM has ready to trace. Tasks that want the same one wait for a single preparation. */
final class Stages {
    private static final int KEPT = 3;

    /** From the least to the most recently used. */
    private static final Map<String, Slot> SLOTS = new LinkedHashMap<>(16, 0.75f, true);

    static {
        Inlining.direct();
    }

    private Stages() {}

    record Staged(Frame frame, Stage stage) {}

    private static final class Slot {
        /** Soft, since an executor never hears that a render has ended, and may go on to other work. */
        private volatile @Nullable SoftReference<Staged> staged;

        synchronized Staged fill(Supplier<Frame> source) {
            SoftReference<Staged> kept = staged;
            Staged ready = kept == null ? null : kept.get();
            if (ready == null) {
                Frame frame = source.get();
                ready = new Staged(frame, Stage.of(frame.scene()));
                staged = new SoftReference<>(ready);
            }
            return ready;
        }
    }

    static Staged of(String fingerprint, Supplier<Frame> source) {
        Staged staged = slot(fingerprint).fill(source);
        // Only now, because the older frames were keeping alive the hierarchies that this one shares with them.
        dropOldest();
        return staged;
    }

    static synchronized void forget() {
        SLOTS.clear();
    }

    private static synchronized Slot slot(String fingerprint) {
        return SLOTS.computeIfAbsent(fingerprint, key -> new Slot());
    }

    private static synchronized void dropOldest() {
        List<Slot> filled =
                SLOTS.values().stream().filter(slot -> slot.staged != null).toList();
        SLOTS.values().removeAll(filled.subList(0, Math.max(0, filled.size() - KEPT)));
    }
}
