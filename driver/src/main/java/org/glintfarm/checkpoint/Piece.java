package org.glintfarm.checkpoint;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.scene.Region;

/** Finished pixels within one band: the band's encoding if they are all of it, and otherwise their rows. */
public sealed interface Piece permits Piece.Held, Segment.Saved {

    Region region();

    /** How many tiles start in this piece, so that the report can count reused ones. */
    int tiles();

    byte[] bytes() throws IOException;

    /** The regions of the pieces that a tile comes to: its share of each band that it touches. */
    static List<Region> regionsOf(Region tile, ImageSpec spec) {
        return IntStream.rangeClosed(spec.bandAt(tile.y()), spec.bandAt(tile.bottom() - 1))
                .mapToObj(band -> spec.band(band).intersection(tile))
                .toList();
    }

    /** The bytes of each of those pieces. Executors call this. */
    static List<byte[]> cut(Region tile, byte[] pixels, ImageSpec spec) {
        List<byte[]> pieces = new ArrayList<>();
        int offset = 0;
        for (Region region : regionsOf(tile, spec)) {
            int band = spec.bandAt(region.y());
            int end = offset + spec.pixel().bytes() * region.width() * region.height();
            boolean whole = region.equals(spec.band(band));
            pieces.add(whole ? spec.encode(band, pixels, offset) : Arrays.copyOfRange(pixels, offset, end));
            offset = end;
        }
        return pieces;
    }

    /** In the driver's memory. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
    record Held(Region region, int tiles, byte[] bytes) implements Piece {}
}
