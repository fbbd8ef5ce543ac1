package org.glintfarm.gltf;

import de.javagl.jgltf.model.GltfConstants;
import java.nio.ByteBuffer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one number of an accessor is stored. */
enum Component {
    BYTE(GltfConstants.GL_BYTE, 1, Byte.MAX_VALUE),
    UNSIGNED_BYTE(GltfConstants.GL_UNSIGNED_BYTE, 1, 0xFF),
    SHORT(GltfConstants.GL_SHORT, 2, Short.MAX_VALUE),
    UNSIGNED_SHORT(GltfConstants.GL_UNSIGNED_SHORT, 2, 0xFFFF),
    UNSIGNED_INT(GltfConstants.GL_UNSIGNED_INT, 4, 0xFFFF_FFFFL),
    FLOAT(GltfConstants.GL_FLOAT, 4, 1);

    private final int code;
    private final int bytes;
    private final long largest;

    Component(int code, int bytes, long largest) {
        this.code = code;
        this.bytes = bytes;
        this.largest = largest;
    }

    static Component of(@Nullable Integer code, Pointer at) {
        int given = at.required(code, "componentType");
        return Stream.of(values())
                .filter(component -> component.code == given)
                .findAny()
                .orElseThrow(() -> at.error("glTF has no componentType " + given));
    }

    int bytes() {
        return bytes;
    }

    double read(ByteBuffer data, int at) {
        return switch (this) {
            case BYTE -> data.get(at);
            case UNSIGNED_BYTE -> Byte.toUnsignedInt(data.get(at));
            case SHORT -> data.getShort(at);
            case UNSIGNED_SHORT -> Short.toUnsignedInt(data.getShort(at));
            case UNSIGNED_INT -> (double) Integer.toUnsignedLong(data.getInt(at));
            case FLOAT -> data.getFloat(at);
        };
    }

    double normalized(double value) {
        return this == FLOAT ? value : Math.max(-1, value / (double) largest);
    }
}
