package org.glintfarm.checkpoint;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Region;
import org.glintfarm.storage.Location;

/**
 * One checkpoint file: some pieces of one frame. It is written once and closed, which suits HDFS and object stores.
 *
 * <pre>
 * file:   "GLNT"  version  count  piece...
 * piece:  x  y  width  height  tiles  length  bytes  checksum
 * </pre>
 *
 * Numbers are big-endian ints. The checksum is a CRC-32C of the frame's fingerprint and the rest of the piece.
 */
record Segment(Location file, String fingerprint) {
    private static final int MAGIC = 0x474C4E54;
    private static final int VERSION = 1;
    private static final int FILE_HEADER = 3 * Integer.BYTES;
    private static final int PIECE_HEADER = 6 * Integer.BYTES;

    /** A piece that is read, and checked, each time that it is needed. */
    record Saved(Region region, int tiles, Segment segment, long offset) implements Piece {
        @Override
        public byte[] bytes() throws IOException {
            try (DataInputStream in = new DataInputStream(segment.file.open(offset))) {
                return segment.readPiece(in).bytes();
            }
        }
    }

    /** Writes the file, and gives the pieces that stand for these from now on. */
    List<Piece> write(List<Piece.Held> pieces) throws IOException {
        List<Piece> saved = new ArrayList<>();
        file.publish(stream -> {
            DataOutputStream out = new DataOutputStream(stream);
            out.writeInt(MAGIC);
            out.writeInt(VERSION);
            out.writeInt(pieces.size());
            long offset = FILE_HEADER;
            for (Piece.Held piece : pieces) {
                Region region = piece.region();
                ByteBuffer header = ByteBuffer.allocate(PIECE_HEADER);
                header.putInt(region.x()).putInt(region.y());
                header.putInt(region.width()).putInt(region.height());
                header.putInt(piece.tiles()).putInt(piece.bytes().length);
                out.write(header.array());
                out.write(piece.bytes());
                out.writeInt(checksum(header.array(), piece.bytes()));
                saved.add(new Saved(region, piece.tiles(), this, offset));
                offset += sizeOf(piece);
            }
        });
        return saved;
    }

    /** Hands over each sound piece, and throws on reaching damage. */
    void read(Consumer<Piece> pieces) throws IOException {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(file.open(), 1 << 16))) {
            if (in.readInt() != MAGIC || in.readInt() != VERSION) {
                throw new IOException("it is damaged, or from another version");
            }
            long offset = FILE_HEADER;
            for (int left = in.readInt(); left > 0; left--) {
                Piece.Held piece = readPiece(in);
                pieces.accept(new Saved(piece.region(), piece.tiles(), this, offset));
                offset += sizeOf(piece);
            }
        } catch (EOFException e) {
            throw new IOException("it is cut short", e);
        }
    }

    private Piece.Held readPiece(DataInputStream in) throws IOException {
        ByteBuffer header = ByteBuffer.allocate(PIECE_HEADER);
        in.readFully(header.array());
        Region region = new Region(header.getInt(), header.getInt(), header.getInt(), header.getInt());
        int tiles = header.getInt();
        int length = header.getInt();
        // A damaged length must not be allocated; no encoding doubles a piece's size.
        if (length < 0 || length > 2 * region.pixels() * PixelFormat.LARGEST.bytes() + (1 << 16)) {
            throw new IOException("it is damaged");
        }
        byte[] bytes = in.readNBytes(length);
        if (in.readInt() != checksum(header.array(), bytes)) {
            throw new IOException("it is damaged");
        }
        return new Piece.Held(region, tiles, bytes);
    }

    private int checksum(byte[] header, byte[] bytes) {
        CRC32C crc = new CRC32C();
        crc.update(fingerprint.getBytes(US_ASCII));
        crc.update(header);
        crc.update(bytes);
        return (int) crc.getValue();
    }

    private static long sizeOf(Piece.Held piece) {
        return (long) PIECE_HEADER + piece.bytes().length + Integer.BYTES;
    }
}
