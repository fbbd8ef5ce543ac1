package org.glintfarm.image;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.glintfarm.scene.PixelFormat;

/** Writes what comes before an OpenEXR file's pixels: named and typed attributes, all little-endian. */
final class ExrHeader {
    private static final int MAGIC = 20_000_630;
    private static final int SINGLE_PART_OF_SCAN_LINES = 2;
    private static final int FLOAT_CHANNEL = 2;
    private static final byte ZIP_BY_ROW = 2;
    private static final byte ZIP = 3;
    private static final byte TOP_DOWN = 0;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private ExrHeader() {}

    static byte[] of(ImageSpec spec) {
        ExrHeader header = new ExrHeader();
        header.out.writeBytes(ints(MAGIC, SINGLE_PART_OF_SCAN_LINES));
        header.addRequired(spec);
        if (spec.dpi() > 0) {
            header.add("xDensity", "float", floats(List.of(spec.dpi())));
        }
        header.addLegend(spec.legend());
        header.out.write(0);
        return header.out.toByteArray();
    }

    static byte[] ints(int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(values);
        return bytes.array();
    }

    private void addRequired(ImageSpec spec) {
        byte[] window = ints(0, 0, spec.region().width() - 1, spec.region().height() - 1);
        add("channels", "chlist", channels(spec.pixel()));
        add("compression", "compression", ExrCodec.rowsPerChunk(spec) == 1 ? ZIP_BY_ROW : ZIP);
        add("dataWindow", "box2i", window);
        add("displayWindow", "box2i", window);
        add("lineOrder", "lineOrder", TOP_DOWN);
        add("pixelAspectRatio", "float", floats(List.of(1.0)));
        add("screenWindowCenter", "v2f", floats(List.of(0.0, 0.0)));
        add("screenWindowWidth", "float", floats(List.of(1.0)));
    }

    private void addLegend(Legend legend) {
        if (!legend.worldToCamera().isEmpty()) {
            add("worldToCamera", "m44f", floats(legend.worldToCamera()));
            add("worldToNDC", "m44f", floats(legend.worldToNdc()));
        }
        if (!legend.objectNames().isEmpty()) {
            add("objectNames", "stringvector", strings(legend.objectNames()));
        }
    }

    private void add(String name, String type, byte... value) {
        out.writeBytes((name + '\0' + type + '\0').getBytes(US_ASCII));
        out.writeBytes(ints(value.length));
        out.writeBytes(value);
    }

    private static byte[] channels(PixelFormat pixel) {
        ByteArrayOutputStream list = new ByteArrayOutputStream();
        pixel.channels().stream().sorted().forEach(name -> {
            list.writeBytes((name + '\0').getBytes(US_ASCII));
            // No hint for lossy compression, and a value for every column and every row.
            list.writeBytes(ints(FLOAT_CHANNEL, 0, 1, 1));
        });
        list.write(0);
        return list.toByteArray();
    }

    private static byte[] floats(List<Double> values) {
        return ints(values.stream()
                .mapToInt(value -> Float.floatToIntBits(value.floatValue()))
                .toArray());
    }

    private static byte[] strings(List<String> texts) {
        ByteArrayOutputStream list = new ByteArrayOutputStream();
        for (String text : texts) {
            byte[] bytes = text.getBytes(UTF_8);
            list.writeBytes(ints(bytes.length));
            list.writeBytes(bytes);
        }
        return list.toByteArray();
    }
}
