package org.glintfarm.table;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/** Some rows of one frame as bytes, which any serializer can send: the frame's value, then the rows' numbers. */
final class Block {
    private Block() {}

    static byte[] of(double frame, float[] numbers, int count) {
        byte[] block = new byte[Double.BYTES + Float.BYTES * count];
        ByteBuffer.wrap(block).putDouble(frame);
        numbers(block).put(numbers, 0, count);
        return block;
    }

    static double frame(byte[] block) {
        return ByteBuffer.wrap(block).getDouble();
    }

    static FloatBuffer numbers(byte[] block) {
        return ByteBuffer.wrap(block)
                .position(Double.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer();
    }
}
