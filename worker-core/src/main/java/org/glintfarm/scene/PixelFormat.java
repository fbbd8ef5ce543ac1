package org.glintfarm.scene;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * The bytes of one finished pixel: red, green and blue, then alpha if it has any, then each pass's channels.
 *
 * @param passes only with {@link Depth#FLOAT}
 */
public record PixelFormat(Depth depth, boolean alpha, List<Pass> passes) implements Serializable {
    public static final PixelFormat RGB = new PixelFormat(Depth.BYTE, false, List.of());
    public static final PixelFormat RGB_FLOAT = new PixelFormat(Depth.FLOAT, false, List.of());
    public static final PixelFormat LARGEST = new PixelFormat(Depth.FLOAT, true, List.of(Pass.values()));

    /** How each channel is stored. */
    public enum Depth {
        /** Tone mapped and encoded, with straight alpha. */
        BYTE(Byte.BYTES),
        /** The same in 16 bits, big-endian. */
        SHORT(Short.BYTES),
        /** Linear, with premultiplied alpha; little-endian. */
        FLOAT(Float.BYTES);

        private final int bytes;

        Depth(int bytes) {
            this.bytes = bytes;
        }

        public int bytes() {
            return bytes;
        }
    }

    public PixelFormat {
        passes = List.copyOf(passes);
    }

    /** By their names in OpenEXR, in the order in which they are stored. */
    public List<String> channels() {
        List<String> names = new ArrayList<>(alpha ? List.of("R", "G", "B", "A") : List.of("R", "G", "B"));
        passes.forEach(pass -> names.addAll(pass.channels()));
        return names;
    }

    public int bytes() {
        return channels().size() * depth.bytes();
    }
}
