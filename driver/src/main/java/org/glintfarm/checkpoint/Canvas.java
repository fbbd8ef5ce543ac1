package org.glintfarm.checkpoint;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.scene.Region;

/** The finished pieces of one frame, in memory or in checkpoints, in any order and perhaps overlapping. Not thread-safe. */
final class Canvas {
    private final ImageSpec spec;
    private final Coverage coverage;
    private final List<List<Piece>> bands = new ArrayList<>();
    private int bandsLeft;
    private long heldBytes;

    Canvas(ImageSpec spec) {
        this.spec = spec;
        coverage = new Coverage(spec.region());
        bandsLeft = spec.bandCount();
        for (int band = 0; band < bandsLeft; band++) {
            bands.add(new ArrayList<>());
        }
    }

    /** Takes a piece, and encodes its band if that is now complete. */
    void add(Piece piece) throws IOException {
        int band = spec.bandAt(piece.region().y());
        Region whole = spec.band(band);
        if (coverage.covers(whole)) {
            return;
        }
        Piece kept = piece;
        coverage.add(piece.region());
        if (coverage.covers(whole)) {
            kept = piece.region().equals(whole) ? piece : join(band, piece);
            heldBytes -= bands.get(band).stream().mapToLong(Canvas::memoryOf).sum();
            bands.get(band).clear();
            bandsLeft--;
        }
        bands.get(band).add(kept);
        heldBytes += memoryOf(kept);
    }

    private Piece join(int band, Piece last) throws IOException {
        Region whole = spec.band(band);
        byte[] pixels = new byte[Math.toIntExact(spec.pixel().bytes() * whole.pixels())];
        int tiles = last.tiles();
        paste(last, whole, pixels);
        for (Piece piece : bands.get(band)) {
            paste(piece, whole, pixels);
            tiles += piece.tiles();
        }
        return new Piece.Held(whole, tiles, spec.encode(band, pixels, 0));
    }

    private void paste(Piece piece, Region whole, byte[] pixels) throws IOException {
        Region part = piece.region();
        byte[] rows = piece.bytes();
        int size = spec.pixel().bytes();
        for (int row = 0; row < part.height(); row++) {
            int at = (part.y() - whole.y() + row) * whole.width() + part.x() - whole.x();
            System.arraycopy(rows, size * row * part.width(), pixels, size * at, size * part.width());
        }
    }

    boolean isComplete() {
        return bandsLeft == 0;
    }

    List<Region> gaps() {
        return coverage.gaps();
    }

    long tiles() {
        return bands.stream().flatMap(List::stream).mapToLong(Piece::tiles).sum();
    }

    /** The size of the pieces that are in memory only. */
    long heldBytes() {
        return heldBytes;
    }

    /** Moves those pieces into a checkpoint. */
    void saveTo(Segment segment) throws IOException {
        List<Piece.Held> held = bands.stream()
                .flatMap(List::stream)
                .filter(Piece.Held.class::isInstance)
                .map(Piece.Held.class::cast)
                .toList();
        Iterator<Piece> saved = segment.write(held).iterator();
        for (List<Piece> pieces : bands) {
            pieces.replaceAll(piece -> piece instanceof Piece.Held ? saved.next() : piece);
        }
        heldBytes = 0;
    }

    /** Writes the complete picture's file. */
    void writeTo(OutputStream out) throws IOException {
        spec.write(band -> bands.get(band).get(0).bytes(), out);
    }

    private static long memoryOf(Piece piece) {
        return piece instanceof Piece.Held held ? held.bytes().length : 0;
    }
}
