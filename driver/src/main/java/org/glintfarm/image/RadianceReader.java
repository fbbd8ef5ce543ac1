package org.glintfarm.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glintfarm.scene.Image;

/** Reads Radiance's RGBE pictures, plain or run-length coded. TwelveMonkeys' reader fails on the plain ones. */
final class RadianceReader {
    private static final int LONGEST_HEADER = 1 << 16;
    private static final Pattern SIZE = Pattern.compile("\\n\\r?\\n([-+])Y +(\\d{1,9}) +([-+])X +(\\d{1,9}) *\\r?\\n");

    /** Four runs, of two bytes each, give at most 127 pixels. */
    private static final int MOST_PIXELS_PER_BYTE = 16;

    /** Starts a run-length coded row, with its width in the low 15 bits. */
    private static final int CODED_ROW = 0x02020000;

    private static final int RUN = 128;
    private static final int EXPONENT_BIAS = 128 + 8;

    private final DataInputStream in;
    private final int width;

    private RadianceReader(DataInputStream in, int width) {
        this.in = in;
        this.width = width;
    }

    static Image read(InputStream file, long length, long mostPixels) throws IOException {
        DataInputStream in = new DataInputStream(new BufferedInputStream(file));
        Matcher size = readHeader(in);
        int height = Integer.parseInt(size.group(2));
        int width = Integer.parseInt(size.group(4));
        Texels.checkSize(width, height, length * MOST_PIXELS_PER_BYTE, mostPixels);
        try {
            return new RadianceReader(in, width)
                    .readRows(height, size.group(1).equals("+"), size.group(3).equals("-"));
        } catch (EOFException e) {
            throw new IOException("the file is cut short", e);
        }
    }

    private static Matcher readHeader(DataInputStream in) throws IOException {
        in.mark(LONGEST_HEADER);
        String start = new String(in.readNBytes(LONGEST_HEADER), ISO_8859_1);
        Matcher size = SIZE.matcher(start);
        if (!start.startsWith("#?")) {
            throw new IOException("not a Radiance picture, which starts with #?RADIANCE");
        }
        if (!size.find()) {
            throw new IOException("its header doesn't end in a size such as -Y 512 +X 1024");
        }
        if (start.substring(0, size.start()).contains("FORMAT=32-bit_rle_xyze")) {
            throw new IOException("its colours are XYZ; convert them to RGB with: ra_xyze -r IN.hdr OUT.hdr");
        }
        in.reset();
        in.skipNBytes(size.end());
        return size;
    }

    private Image readRows(int height, boolean upwards, boolean leftwards) throws IOException {
        // All rows come first, so that a file that is cut short never costs the memory of a whole one.
        Queue<byte[]> rows = new ArrayDeque<>();
        while (rows.size() < height) {
            rows.add(readRow());
        }
        Texels texels = new Texels(width, height);
        for (int y = 0; y < height; y++) {
            byte[] planes = rows.remove();
            for (int x = 0; x < width; x++) {
                int exponent = planes[3 * width + x] & 0xff;
                float unit = exponent == 0 ? 0 : Math.scalb(1f, exponent - EXPONENT_BIAS);
                for (int channel = 0; channel < 3; channel++) {
                    float value = unit * (planes[channel * width + x] & 0xff);
                    texels.set(leftwards ? width - 1 - x : x, upwards ? height - 1 - y : y, channel, value);
                }
            }
        }
        return texels.image();
    }

    /** The red, green, blue and exponent bytes, one kind after another. */
    private byte[] readRow() throws IOException {
        byte[] planes = new byte[4 * width];
        int first = in.readInt();
        if ((first & ~Short.MAX_VALUE) == CODED_ROW && width >= 8 && width <= Short.MAX_VALUE) {
            if ((first & 0xffff) != width) {
                throw new IOException("the file is damaged: a row is not as wide as the header says");
            }
            readRuns(planes);
            return planes;
        }
        for (int x = 0; x < width; x++) {
            int pixel = x == 0 ? first : in.readInt();
            for (int plane = 0; plane < 4; plane++) {
                planes[plane * width + x] = (byte) (pixel >>> (24 - 8 * plane));
            }
        }
        return planes;
    }

    private void readRuns(byte[] planes) throws IOException {
        for (int at = 0; at < planes.length; ) {
            int code = in.readUnsignedByte();
            int count = code > RUN ? code - RUN : code;
            if (count == 0 || at % width + count > width) {
                throw new IOException("the file is damaged: a run of pixels doesn't fit its row");
            }
            if (code > RUN) {
                Arrays.fill(planes, at, at + count, in.readByte());
            } else {
                in.readFully(planes, at, count);
            }
            at += count;
        }
    }
}
