package org.glintfarm.checkpoint;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.scene.Region;
import org.glintfarm.storage.Location;
import org.jspecify.annotations.Nullable;

/** A frame on its way to its file. {@link Output} makes these and fills them. Thread-safe. */
public final class Draft {
    private final int number;
    private final String fingerprint;
    private final ImageSpec spec;
    private final Location file;
    private final Manifest manifest;
    private final Spool spool;

    /** Absent once the frame is published. */
    private @Nullable Canvas canvas;

    private long publishedTiles;

    /** Read without the lock, which a long write may hold. */
    private volatile long heldBytes;

    private volatile long heldSince;

    Draft(Frame frame, Location file, Manifest manifest, Spool spool) {
        number = frame.number();
        fingerprint = frame.fingerprint();
        spec = frame.spec();
        this.file = file;
        this.manifest = manifest;
        this.spool = spool;
        canvas = new Canvas(spec);
    }

    public int number() {
        return number;
    }

    public ImageSpec spec() {
        return spec;
    }

    public Location file() {
        return file;
    }

    /** What is still to be rendered. */
    public synchronized List<Region> gaps() {
        return canvas == null ? List.of() : canvas.gaps();
    }

    /** How many tiles are finished. */
    public synchronized long tiles() {
        return canvas == null ? publishedTiles : canvas.tiles();
    }

    String fingerprint() {
        return fingerprint;
    }

    long heldBytes() {
        return heldBytes;
    }

    boolean hasHeldFor(Duration time) {
        return heldBytes > 0 && System.nanoTime() - heldSince >= time.toNanos();
    }

    /** Takes the pieces, and publishes the frame if they complete it. Says whether this call finished the frame. */
    synchronized boolean add(List<Piece> pieces) throws IOException {
        if (canvas == null) {
            return false;
        }
        try {
            for (Piece piece : pieces) {
                canvas.add(piece);
            }
            if (heldBytes == 0) {
                heldSince = System.nanoTime();
            }
            heldBytes = canvas.heldBytes();
            if (!canvas.isComplete()) {
                return false;
            }
            manifest.publish(number, fingerprint, file, canvas::writeTo);
        } catch (IOException e) {
            // Another job with the same frame may have finished first, and cleared the checkpoints that both were
            // using.
            manifest.reload();
            if (!manifest.vouchesFor(number, fingerprint, file)) {
                throw e;
            }
        }
        publishedTiles = canvas.tiles();
        canvas = null;
        heldBytes = 0;
        return true;
    }

    /** Writes a checkpoint of the pieces that are in memory only. */
    synchronized void save() throws IOException {
        if (canvas != null && canvas.heldBytes() > 0) {
            canvas.saveTo(spool.newSegment(number, fingerprint));
            heldBytes = 0;
        }
    }
}
