package org.glintfarm.model;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/** The kinds of number in a PLY file. */
enum PlyType {
    CHAR("int8", 1),
    UCHAR("uint8", 1),
    SHORT("int16", 2),
    USHORT("uint16", 2),
    INT("int32", 4),
    UINT("uint32", 4),
    INT64("long", 8),
    FLOAT("float32", 4),
    DOUBLE("float64", 8);

    private final String otherName;
    private final int bytes;

    PlyType(String otherName, int bytes) {
        this.otherName = otherName;
        this.bytes = bytes;
    }

    static Optional<PlyType> named(String word) {
        return Arrays.stream(values())
                .filter(type -> type.name().equalsIgnoreCase(word) || type.otherName.equalsIgnoreCase(word))
                .findFirst();
    }

    int bytes() {
        return bytes;
    }

    double read(ByteBuffer buffer, int at) {
        return switch (this) {
            case CHAR -> buffer.get(at);
            case UCHAR -> Byte.toUnsignedInt(buffer.get(at));
            case SHORT -> buffer.getShort(at);
            case USHORT -> buffer.getChar(at);
            case INT -> buffer.getInt(at);
            case UINT -> (double) Integer.toUnsignedLong(buffer.getInt(at));
            case INT64 -> (double) buffer.getLong(at);
            case FLOAT -> buffer.getFloat(at);
            case DOUBLE -> buffer.getDouble(at);
        };
    }
}
