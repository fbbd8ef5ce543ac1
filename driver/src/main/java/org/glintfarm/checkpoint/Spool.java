package org.glintfarm.checkpoint;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glintfarm.storage.Location;

/**
 * The hidden folder of an output's checkpoints. Each is named {@code FRAME_FINGERPRINT_HOST_PROCESS_TIME_UUID.tiles},
 * so jobs never write the same file, and can tell which ones another job may still need. Thread-safe.
 */
final class Spool {
    private static final Pattern NAME = Pattern.compile("(?<frame>-?\\d{1,10})_(?<fingerprint>\\p{XDigit}+)"
            + "_(?<host>\\p{XDigit}+)_(?<process>\\d{1,18})_(?<time>\\d{1,12})_[-\\p{XDigit}]+\\.tiles");

    /** A job on another machine can't be seen, so its checkpoints are left for this long. */
    private static final Duration PRESUMED_DEAD = Duration.ofDays(7);

    private final Location folder;
    private final Map<Long, List<Entry>> byFrame = new HashMap<>();

    private record Entry(Segment segment, String host, long process, Instant time) {
        boolean isAbandoned() {
            boolean ended = host.equals(Here.HOST) && ProcessHandle.of(process).isEmpty();
            return ended || time.plus(PRESUMED_DEAD).isBefore(Instant.now());
        }
    }

    /** Apart, so that a job without checkpoints never waits for the name service. */
    private static final class Here {
        static final String HOST = Integer.toHexString(hostName().hashCode());

        private static String hostName() {
            try {
                return InetAddress.getLocalHost().getHostName();
            } catch (UnknownHostException unresolved) {
                return String.valueOf(unresolved.getMessage()); // which holds the name
            }
        }
    }

    Spool(Location folder) throws IOException {
        this.folder = folder;
        folder.list().forEach(this::note);
    }

    /** This frame's checkpoints, whatever their fingerprints. */
    synchronized List<Segment> segments(int frame) {
        return entries(frame).stream().map(Entry::segment).toList();
    }

    /** Names a file that is yet to be written. */
    Segment newSegment(int frame, String fingerprint) {
        String writer = Here.HOST + "_" + ProcessHandle.current().pid();
        String unique = Instant.now().getEpochSecond() + "_" + UUID.randomUUID();
        Location file = folder.child(frame + "_" + fingerprint + "_" + writer + "_" + unique + ".tiles");
        note(file);
        return new Segment(file, fingerprint);
    }

    /** Deletes the checkpoints that a published frame has made useless, and those of it that dead jobs left. */
    void clear(int frame, String fingerprint) throws IOException {
        for (Entry entry : take(frame)) {
            if (entry.segment().fingerprint().equals(fingerprint) || entry.isAbandoned()) {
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
            Entry entry = new Entry(
                    new Segment(file, name.group("fingerprint")),
                    name.group("host"),
                    Long.parseLong(name.group("process")),
                    Instant.ofEpochSecond(Long.parseLong(name.group("time"))));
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
