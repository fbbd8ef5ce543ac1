package org.glintfarm.farm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/** Java serialization to and from a list of small arrays, since one array could not hold more than 2 GB. */
final class Chunks {
    private static final int CHUNK = 256 << 10;

    private Chunks() {}

    /** Each object within the value is written as what {@code substitute} makes of it. */
    static byte[][] write(Object value, UnaryOperator<Object> substitute) {
        List<byte[]> chunks = new ArrayList<>();
        ByteArrayOutputStream buffer = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                super.write(bytes, offset, length);
                if (size() >= CHUNK) {
                    chunks.add(toByteArray());
                    reset();
                }
            }
        };
        try (ObjectOutputStream out = new SubstitutingStream(buffer, substitute)) {
            out.writeObject(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        chunks.add(buffer.toByteArray());
        return chunks.toArray(byte[][]::new);
    }

    static Object read(byte[][] chunks) {
        List<ByteArrayInputStream> streams =
                Arrays.stream(chunks).map(ByteArrayInputStream::new).toList();
        try (ObjectInputStream in = new ObjectInputStream(new SequenceInputStream(Collections.enumeration(streams)))) {
            return in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException("cannot read the scene that the driver sent: " + e, e);
        }
    }

    private static final class SubstitutingStream extends ObjectOutputStream {
        private final UnaryOperator<Object> substitute;

        SubstitutingStream(OutputStream out, UnaryOperator<Object> substitute) throws IOException {
            super(out);
            this.substitute = substitute;
            enableReplaceObject(true);
        }

        @Override
        protected Object replaceObject(Object object) {
            return substitute.apply(object);
        }
    }
}
