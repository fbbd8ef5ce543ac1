package org.glintfarm.checkpoint;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.glintfarm.storage.FramePattern;
import org.glintfarm.storage.IoFailure;
import org.glintfarm.storage.Location;

/** The file or the numbered files that a job writes, with their manifest and checkpoints. Thread-safe. */
public final class Output implements Closeable {
    /** The longest that a finished piece stays in memory only, give or take the time between calls to {@link #tend}. */
    private static final Duration CHECKPOINT_AFTER = Duration.ofSeconds(5);

    /** A long manifest is rewritten less often, so as to take only this part of the time. */
    private static final int TIME_PER_MANIFEST_TIME = 50;

    private static final Duration LONGEST_MANIFEST_PAUSE = Duration.ofSeconds(8);

    private final Location pattern;
    private final long memory;
    private final Consumer<String> messages;
    private final Manifest manifest;
    private final Spool spool;
    private final Set<Draft> drafts = ConcurrentHashMap.newKeySet();
    private final Map<Integer, String> toClear = new ConcurrentHashMap<>();
    private final AtomicBoolean toldOfStale = new AtomicBoolean();

    private volatile long manifestDue = System.nanoTime();

    /**
     * Reads what earlier jobs left, and clears away the files that they were killed while writing.
     *
     * @param pattern a file, in whose name a run of {@code #} is the frame's number
     * @param memory how many bytes of pieces may wait in memory
     */
    public Output(Location pattern, long memory, Consumer<String> messages) throws IOException {
        this.pattern = pattern;
        this.memory = memory;
        this.messages = messages;
        pattern.parent().deleteAbandonedDrafts();
        manifest = new Manifest(pattern.parent().child("." + pattern.name() + ".manifest"));
        spool = new Spool(pattern.parent().child("." + pattern.name() + ".checkpoints"));
    }

    public static Location fileOf(Location pattern, int frame) {
        return pattern.parent().child(FramePattern.fill(pattern.name(), frame));
    }

    /** Whether the frame's file is already what rendering it would give. */
    public boolean has(Frame frame) {
        boolean finished = manifest.vouchesFor(frame.number(), frame.fingerprint(), fileOf(pattern, frame.number()));
        if (finished) {
            toClear.put(frame.number(), frame.fingerprint());
        }
        return finished;
    }

    public Draft begin(Frame frame) {
        Draft draft = new Draft(frame, fileOf(pattern, frame.number()), manifest, spool);
        drafts.add(draft);
        return draft;
    }

    /** The sound pieces in the draft's checkpoints, ready to be added to it. */
    public List<Piece> checkpointed(Draft draft) {
        List<Piece> pieces = new ArrayList<>();
        for (Segment segment : spool.segments(draft.number())) {
            if (segment.fingerprint().equals(draft.fingerprint())) {
                try {
                    segment.read(pieces::add);
                } catch (IOException e) {
                    messages.accept(segment.file() + ": " + IoFailure.reason(e) + "; its tiles are rendered again");
                }
            } else if (!toldOfStale.getAndSet(true)) {
                messages.accept("checkpoints of " + draft.file()
                        + " from another scene, other settings or another version of the tracer are not used");
            }
        }
        // Whole bands first, so that none is encoded again from the parts that were saved before it.
        pieces.sort(Comparator.comparingLong(piece -> -piece.region().pixels()));
        return pieces;
    }

    /** Says whether these pieces completed the frame, which is then published. */
    public boolean add(Draft draft, List<Piece> pieces) throws IOException {
        if (draft.add(pieces)) {
            drafts.remove(draft);
            toClear.put(draft.number(), draft.fingerprint());
            return true;
        }
        if (drafts.stream().mapToLong(Draft::heldBytes).sum() > memory) {
            saveDrafts(Duration.ZERO);
        }
        return false;
    }

    /** To be called every second or two: records published frames, and saves pieces that have waited long enough. */
    public void tend() throws IOException {
        long start = System.nanoTime();
        if (start - manifestDue >= 0) {
            saveManifest();
            manifestDue = start
                    + Math.min(LONGEST_MANIFEST_PAUSE.toNanos(), TIME_PER_MANIFEST_TIME * (System.nanoTime() - start));
        }
        saveDrafts(CHECKPOINT_AFTER);
    }

    /** Saves all that is finished, whether the job is or not. */
    @Override
    public void close() throws IOException {
        try {
            saveManifest();
        } finally {
            try {
                saveDrafts(Duration.ZERO);
            } finally {
                spool.removeIfEmpty();
            }
        }
    }

    /** A frame's checkpoints go only once the manifest has it, so that a crash between the two loses nothing. */
    private void saveManifest() throws IOException {
        Map<Integer, String> recorded = Map.copyOf(toClear);
        manifest.save();
        for (Map.Entry<Integer, String> frame : recorded.entrySet()) {
            spool.clear(frame.getKey(), frame.getValue());
            toClear.remove(frame.getKey());
        }
    }

    private void saveDrafts(Duration heldFor) throws IOException {
        for (Draft draft : drafts) {
            if (draft.hasHeldFor(heldFor)) {
                draft.save();
            }
        }
    }
}
