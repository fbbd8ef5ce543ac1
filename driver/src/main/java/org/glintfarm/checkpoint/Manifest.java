package org.glintfarm.checkpoint;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.glintfarm.storage.Location;

/**
 * The hidden list of an output's finished frames: a line of {@code FRAME FINGERPRINT LENGTH CRC32C} for each. A line is
 * believed only if the file agrees with it, so a lost or damaged manifest costs time and never a wrong frame.
 * Thread-safe.
 */
final class Manifest {
    private static final String HEADING = "glintfarm manifest 1";
    private static final Pattern LINE = Pattern.compile("(-?\\d{1,10}) (\\p{XDigit}+) (\\d{1,18}) (\\d{1,10})");

    private final Location file;
    private final Map<Long, Entry> found = new ConcurrentHashMap<>();
    private final Map<Long, Entry> made = new ConcurrentHashMap<>();
    private final AtomicBoolean changed = new AtomicBoolean();

    private record Entry(String fingerprint, long length, long checksum) {}

    Manifest(Location file) {
        this.file = file;
        reload();
    }

    /** Takes in what other jobs have written since. */
    void reload() {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(file.open(), US_ASCII))) {
            if (!HEADING.equals(lines.readLine())) {
                return;
            }
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                Matcher words = LINE.matcher(line);
                if (words.matches()) {
                    found.put(
                            Long.parseLong(words.group(1)),
                            new Entry(words.group(2), Long.parseLong(words.group(3)), Long.parseLong(words.group(4))));
                }
            }
        } catch (IOException absentOrUnreadable) {
            // Its frames are rendered again.
        }
    }

    /** Whether the image is, byte for byte, one that was made with this fingerprint. */
    boolean vouchesFor(int frame, String fingerprint, Location image) {
        Entry entry = found.get((long) frame);
        if (entry == null || !entry.fingerprint().equals(fingerprint)) {
            return false;
        }
        try (CheckedInputStream in = new CheckedInputStream(image.open(), new CRC32C())) {
            return in.transferTo(OutputStream.nullOutputStream()) == entry.length()
                    && in.getChecksum().getValue() == entry.checksum();
        } catch (IOException absentOrUnreadable) {
            return false;
        }
    }

    /** Publishes the image and notes it, from the bytes written: by now another job may have replaced the file. */
    void publish(int frame, String fingerprint, Location image, Location.Content content) throws IOException {
        Measure measure = new Measure();
        image.publish(out -> content.writeTo(new CheckedOutputStream(out, measure)));
        made.put((long) frame, new Entry(fingerprint, measure.length, measure.getValue()));
        changed.set(true);
    }

    /** Writes our frames over the file's present lines. If two jobs race, each one's next save restores its own. */
    synchronized void save() throws IOException {
        if (!changed.getAndSet(false)) {
            return;
        }
        reload();
        Map<Long, Entry> merged = new TreeMap<>(found);
        merged.putAll(made);
        StringBuilder text = new StringBuilder(HEADING + "\n");
        merged.forEach((frame, entry) ->
                text.append(frame + " " + entry.fingerprint() + " " + entry.length() + " " + entry.checksum() + "\n"));
        try {
            file.publish(out -> out.write(text.toString().getBytes(US_ASCII)));
        } catch (IOException e) {
            changed.set(true);
            throw e;
        }
    }

    /** A CRC-32C that also counts its bytes. */
    private static final class Measure implements java.util.zip.Checksum {
        private final CRC32C crc = new CRC32C();
        private long length;

        @Override
        public void update(int value) {
            crc.update(value);
            length++;
        }

        @Override
        public void update(byte[] bytes, int offset, int count) {
            crc.update(bytes, offset, count);
            length += count;
        }

        @Override
        public long getValue() {
            return crc.getValue();
        }

        @Override
        public void reset() {
            crc.reset();
            length = 0;
        }
    }
}
