package org.glintfarm.checkpoint;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glintfarm.storage.Location;
import org.glintfarm.storage.Signature;

/**
 * The hidden folder of an output's checkpoints. Each is named {@code FRAME_FINGERPRINT_SIGNATURE.tiles},
 * so jobs never write the same file, and can tell which ones another job may still need. Thread-safe.
 */
final class Spool {
    private static final Pattern NAME = Pattern.compile(
            "(?<frame>-?\\d{1,10})_(?<fingerprint>\\p{XDigit}+)_(?<signature>" + Signature.FORM + ")\\.tiles");

    private final Location folder;
    private final Map<Long, List<Entry>> byFrame = new HashMap<>();

    private record Entry(Segment segment, String signature) {}

    Spool(Location folder) throws IOException {
        this.folder = folder;
        folder.deleteAbandonedDrafts();
        folder.list().forEach(this::note);
    }

    /** This frame's checkpoints, whatever their fingerprints. */
    synchronized List<Segment> segments(int frame) {
        return entries(frame).stream().map(Entry::segment).toList();
    }

    /** Names a file that is yet to be written. */
    Segment newSegment(int frame, String fingerprint) {
        Location file = folder.child(frame + "_" + fingerprint + "_" + Signature.next() + ".tiles");
        note(file);
        return new Segment(file, fingerprint);
    }

    /** Deletes the checkpoints that a published frame has made useless, and those of it that dead jobs left. */
    void clear(int frame, String fingerprint) throws IOException {
        for (Entry entry : take(frame)) {
            if (entry.segment().fingerprint().equals(fingerprint) || Signature.isAbandoned(entry.signature())) {
                entry.segment().file().delete();
            }
        }
    }

    void removeIfEmpty() {
        try {
            folder.delete();
        } catch (IOException notEmpty) {
            // What is left belongs to other frames or other jobs.
        }
    }

    private synchronized void note(Location file) {
        Matcher name = NAME.matcher(file.name());
        if (name.matches()) {
            Entry entry = new Entry(new Segment(file, name.group("fingerprint")), name.group("signature"));
            byFrame.computeIfAbsent(Long.parseLong(name.group("frame")), frame -> new ArrayList<>())
                    .add(entry);
        }
    }

    private synchronized List<Entry> take(long frame) {
        List<Entry> entries = entries(frame);
        byFrame.remove(frame);
        return entries;
    }

    private List<Entry> entries(long frame) {
        return byFrame.getOrDefault(frame, List.of());
    }
}
