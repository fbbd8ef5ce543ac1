package org.glintfarm.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

/** A hash of what values hold, the same in every JVM: of records, lists, arrays, assets, numbers and names. */
public final class Digest {
    private static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            return type.getRecordComponents();
        }
    };

    private final MessageDigest sha;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 12).order(ByteOrder.LITTLE_ENDIAN);

    private Digest() throws NoSuchAlgorithmException {
        sha = MessageDigest.getInstance("SHA-256");
    }

    /** 128 bits, in hexadecimal. */
    public static String of(Object... values) {
        try {
            Digest digest = new Digest();
            digest.add(Arrays.asList(values));
            digest.flush();
            return HexFormat.of().formatHex(digest.sha.digest(), 0, 16);
        } catch (ReflectiveOperationException | NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private void add(Object value) throws ReflectiveOperationException {
        if (value instanceof Double number) {
            add(Double.doubleToLongBits(number + 0.0)); // adding zero turns -0 into 0
        } else if (value instanceof Integer || value instanceof Long) {
            add(((Number) value).longValue());
        } else if (value instanceof Record) {
            add(value.getClass().getName().hashCode());
            for (RecordComponent component : COMPONENTS.get(value.getClass())) {
                add(component.getAccessor().invoke(value));
            }
        } else if (value instanceof List<?> items) {
            add(items.size());
            for (Object item : items) {
                add(item);
            }
        } else if (value instanceof float[] floats) {
            addWords(floats.length, (from, count) -> buffer.asFloatBuffer().put(floats, from, count));
        } else if (value instanceof int[] ints) {
            addWords(ints.length, (from, count) -> buffer.asIntBuffer().put(ints, from, count));
        } else if (value instanceof Asset
                || value instanceof String
                || value instanceof Enum
                || value instanceof Boolean) {
            byte[] text = value.toString().getBytes(UTF_8);
            add(text.length);
            flush();
            sha.update(text);
        } else {
            throw new IllegalArgumentException("no digest for " + value.getClass());
        }
    }

    private void add(long value) {
        if (buffer.remaining() < Long.BYTES) {
            flush();
        }
        buffer.putLong(value);
    }

    private void addWords(int length, Words words) {
        add(length);
        flush();
        int step = buffer.capacity() / Integer.BYTES;
        for (int from = 0; from < length; from += step) {
            int count = Math.min(step, length - from);
            words.copyToBuffer(from, count);
            sha.update(buffer.array(), 0, count * Integer.BYTES);
        }
    }

    private void flush() {
        sha.update(buffer.array(), 0, buffer.position());
        buffer.clear();
    }

    private interface Words {
        void copyToBuffer(int from, int count);
    }
}
