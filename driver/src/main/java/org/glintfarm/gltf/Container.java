package org.glintfarm.gltf;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import org.glintfarm.document.Place;
import org.glintfarm.storage.Location;

/** A file's JSON, and the binary chunk that follows it in a GLB. The content tells which kind it is, not the name. */
record Container(ByteBuffer json, Optional<ByteBuffer> binary) {
    private static final int MAGIC = 0x46546C67;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int LARGEST_FILE = 2_147_000_000;

    static Container read(Location file, Pointer root) throws IOException {
        ByteBuffer bytes = bytesOf(file).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.limit() < Integer.BYTES || bytes.getInt(0) != MAGIC) {
            return new Container(bytes, Optional.empty());
        }
        if (bytes.limit() < HEADER_BYTES) {
            throw root.error("cut short within its header");
        }
        if (bytes.getInt(4) != 2) {
            throw Json.wrongVersion(root, Integer.toUnsignedString(bytes.getInt(4)));
        }
        long length = Integer.toUnsignedLong(bytes.getInt(8));
        if (length > bytes.limit()) {
            throw root.error("cut short: its header says " + length + " bytes, but it has " + bytes.limit());
        }
        ByteBuffer json = chunk(bytes, HEADER_BYTES, JSON_CHUNK, root.key("JSON chunk"))
                .orElseThrow(() -> root.error("no JSON chunk follows its header"));
        int next = HEADER_BYTES + CHUNK_HEADER_BYTES + json.limit();
        return new Container(json, chunk(bytes, next, BINARY_CHUNK, root.key("binary chunk")));
    }

    static ByteBuffer bytesOf(Location file) throws IOException {
        long length = file.length();
        if (length > LARGEST_FILE) {
            throw Place.of(file).error("a glTF file or buffer may have at most 2 GB; split the model");
        }
        try (InputStream in = file.open()) {
            byte[] bytes = new byte[(int) length];
            return ByteBuffer.wrap(bytes, 0, in.readNBytes(bytes, 0, bytes.length));
        }
    }

    private static Optional<ByteBuffer> chunk(ByteBuffer bytes, int start, int type, Pointer at) {
        int room = bytes.limit() - start - CHUNK_HEADER_BYTES;
        if (room < 0 || bytes.getInt(start + 4) != type) {
            return Optional.empty();
        }
        long length = Integer.toUnsignedLong(bytes.getInt(start));
        if (length > room) {
            throw at.error("claims " + length + " bytes, but only " + room + " follow");
        }
        return Optional.of(bytes.slice(start + CHUNK_HEADER_BYTES, (int) length));
    }
}
