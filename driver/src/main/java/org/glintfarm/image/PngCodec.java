package org.glintfarm.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Pass;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Region;

/**
 * PNG whose bands are compressed apart, as pigz does with blocks: each is deflated alone and ends on a byte boundary,
 * so that together they are one zlib stream. An encoded band is the Adler-32 of its filtered rows, then an IDAT chunk.
 */
final class PngCodec implements Codec {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    private static final byte RGB = 2;
    private static final byte RGBA = 6;
    private static final byte[] PERCEPTUAL_INTENT = {0};
    private static final byte[] ZLIB_HEADER = {0x78, 0x01};
    private static final byte[] LAST_DEFLATE_BLOCK = {0x03, 0x00};
    private static final byte PER_METRE = 1;
    private static final double METRES_PER_INCH = 0.0254;
    private static final int ADLER_MODULUS = 65_521;
    private static final byte FILTER_SUB = 1;
    /** As fast as level 3 on renders, and a tenth smaller. Level 6 takes twice as long to save another tenth. */
    private static final int LEVEL = 4;

    /** The most that libpng reads by default. */
    @Override
    public int longestSide() {
        return 1_000_000;
    }

    @Override
    public boolean isBanded() {
        return true;
    }

    @Override
    public PixelFormat pixelFormat(Picture picture, List<Pass> passes) {
        return new PixelFormat(
                picture.bits() == Short.SIZE ? PixelFormat.Depth.SHORT : PixelFormat.Depth.BYTE,
                picture.transparent(),
                List.of());
    }

    @Override
    public byte[] encode(ImageSpec spec, Region band, byte[] pixels, int offset) {
        byte[] filtered = filter(band, spec.pixel().bytes(), pixels, offset);
        Adler32 adler = new Adler32();
        adler.update(filtered);
        byte[] chunk = chunk("IDAT", deflate(filtered));
        return ByteBuffer.allocate(Integer.BYTES + chunk.length)
                .putInt((int) adler.getValue())
                .put(chunk)
                .array();
    }

    @Override
    public void write(ImageSpec spec, ImageSpec.Bands bands, OutputStream out) throws IOException {
        writeHeader(spec, out);
        out.write(chunk("IDAT", ZLIB_HEADER));
        int adler = 1;
        for (int band = 0; band < spec.bandCount(); band++) {
            byte[] encoded = bands.get(band);
            adler = combineAdler(
                    adler,
                    ByteBuffer.wrap(encoded).getInt(),
                    filteredLength(spec.band(band), spec.pixel().bytes()));
            out.write(encoded, Integer.BYTES, encoded.length - Integer.BYTES);
        }
        out.write(chunk(
                "IDAT",
                ByteBuffer.allocate(6).put(LAST_DEFLATE_BLOCK).putInt(adler).array()));
        out.write(chunk("IEND", new byte[0]));
    }

    private static void writeHeader(ImageSpec spec, OutputStream out) throws IOException {
        Region region = spec.region();
        out.write(SIGNATURE);
        out.write(chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(region.width())
                        .putInt(region.height())
                        .put((byte) (Byte.SIZE * spec.pixel().depth().bytes()))
                        .put(spec.pixel().alpha() ? RGBA : RGB)
                        .array()));
        if (spec.encoding() == Encoding.SRGB) {
            out.write(chunk("sRGB", PERCEPTUAL_INTENT));
        }
        if (spec.dpi() > 0) {
            int density = (int) Math.round(spec.dpi() / METRES_PER_INCH);
            out.write(chunk(
                    "pHYs",
                    ByteBuffer.allocate(9)
                            .putInt(density)
                            .putInt(density)
                            .put(PER_METRE)
                            .array()));
        }
    }

    /** Each pixel less the one to its left. On renders this does as well as the filters that need the row above. */
    private static byte[] filter(Region band, int pixelBytes, byte[] pixels, int offset) {
        int stride = band.width() * pixelBytes;
        byte[] filtered = new byte[filteredLength(band, pixelBytes)];
        for (int row = 0; row < band.height(); row++) {
            int from = offset + row * stride;
            int to = row * (stride + 1) + 1;
            filtered[to - 1] = FILTER_SUB;
            System.arraycopy(pixels, from, filtered, to, pixelBytes);
            for (int i = pixelBytes; i < stride; i++) {
                filtered[to + i] = (byte) (pixels[from + i] - pixels[from + i - pixelBytes]);
            }
        }
        return filtered;
    }

    private static int filteredLength(Region band, int pixelBytes) {
        return (band.width() * pixelBytes + 1) * band.height();
    }

    private static byte[] deflate(byte[] bytes) {
        Deflater deflater = new Deflater(LEVEL, /* nowrap= */ true);
        try {
            deflater.setInput(bytes);
            // More than deflate's worst case, so one call takes everything.
            byte[] deflated = new byte[bytes.length + bytes.length / 4 + 64];
            return Arrays.copyOf(deflated, deflater.deflate(deflated, 0, deflated.length, Deflater.SYNC_FLUSH));
        } finally {
            deflater.end();
        }
    }

    /** The Adler-32 of two runs of bytes, one after the other, from that of each. */
    private static int combineAdler(int first, int second, long secondLength) {
        long firstSum = (first & 0xffff) - 1L;
        long sum = firstSum + (second & 0xffff);
        long sumOfSums = secondLength * firstSum + (first >>> 16) + (second >>> 16);
        return Math.floorMod(sumOfSums, ADLER_MODULUS) << 16 | Math.floorMod(sum, ADLER_MODULUS);
    }

    private static byte[] chunk(String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(data.length + 12);
        chunk.putInt(data.length).put(type.getBytes(US_ASCII)).put(data);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), Integer.BYTES, type.length() + data.length);
        return chunk.putInt((int) crc.getValue()).array();
    }
}
