package org.glintfarm.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.commons.io.input.ReaderInputStream;
import org.glintfarm.document.Place;
import org.glintfarm.document.Value;
import org.glintfarm.storage.BadInputException;

/** The buffer that a model's file streams through, and the place that messages name. */
abstract sealed class ByteInput permits ModelInput {
    private static final int BUFFER_BYTES = 1 << 18;

    final byte[] bytes = new byte[BUFFER_BYTES];
    int position;
    int limit;
    int line = 1;

    private final InputStream in;
    private final String name;
    private final long length;
    private final ByteBuffer buffer = ByteBuffer.wrap(bytes);

    ByteInput(InputStream in, String name, long length) throws IOException {
        this.in = asUtf8(in);
        this.name = name;
        this.length = length;
        if (has(3) && new String(bytes, 0, 3, UTF_8).equals("\uFEFF")) {
            position = 3;
        }
    }

    /** Windows' shell and editors save UTF-16, with a byte order mark. */
    private static InputStream asUtf8(InputStream file) throws IOException {
        PushbackInputStream in = new PushbackInputStream(file, 2);
        byte[] start = in.readNBytes(2);
        in.unread(start);
        boolean wide = start.length == 2 && new String(start, UTF_16).isEmpty();
        return wide
                ? ReaderInputStream.builder()
                        .setReader(new InputStreamReader(in, UTF_16))
                        .setCharset(UTF_8)
                        .get()
                : in;
    }

    String name() {
        return name;
    }

    long length() {
        return length;
    }

    Place place() {
        return new Place(name, line, 0);
    }

    BadInputException error(String cause) {
        return place().error(cause);
    }

    BadInputException fileError(String cause) {
        return Place.of(name).error(cause);
    }

    void checkCount(long count, String things) {
        if (count > Model.MAX_PRIMITIVES) {
            throw error("a model may have at most " + Model.MAX_PRIMITIVES + " " + things);
        }
    }

    /** {@code kind} and {@code number} say whose point it is. */
    void checkPoint(float x, float y, float z, String kind, int number) {
        if (!(Math.abs(x) <= Value.LARGEST && Math.abs(y) <= Value.LARGEST && Math.abs(z) <= Value.LARGEST)) {
            throw fileError(kind + " " + number + " has a coordinate that is not a number from -1e12 to 1e12");
        }
    }

    /** Up to this many of the bytes that come next, one character each. */
    String peek(int count) {
        return new String(bytes, position, Math.min(count, limit - position), ISO_8859_1);
    }

    /** Leaves the lines behind, and gives the buffer that {@link #take} points into. */
    ByteBuffer binary(ByteOrder order) {
        line = 0;
        return buffer.order(order);
    }

    /** How many rows of this size can be taken at once: at least one, and at most {@code wanted}. */
    int rowsReady(int rowBytes, int wanted) throws IOException {
        require(rowBytes);
        return Math.min(wanted, (limit - position) / rowBytes);
    }

    /** The buffer's own array. */
    byte[] bytes() {
        return bytes;
    }

    /** Where in the buffer the next byte is. */
    int position() {
        return position;
    }

    /** Passes over this many bytes, and says where in the buffer they start. */
    int take(int count) throws IOException {
        require(count);
        position += count;
        return position - count;
    }

    BadInputException cutShort() {
        return error("the file ends before all that its header announces");
    }

    private void require(int count) throws IOException {
        if (!has(count)) {
            throw cutShort();
        }
    }

    final boolean has(int count) throws IOException {
        return limit - position >= count || refill(count);
    }

    private boolean refill(int count) throws IOException {
        // A buffer that is only partly full holds the file's end already.
        if (limit == 0 || limit == bytes.length) {
            limit -= position;
            System.arraycopy(bytes, position, bytes, 0, limit);
            position = 0;
            limit += in.readNBytes(bytes, limit, bytes.length - limit);
        }
        return limit - position >= count;
    }
}
