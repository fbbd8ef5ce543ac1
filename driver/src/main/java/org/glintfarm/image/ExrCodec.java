package org.glintfarm.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.zip.Deflater;
import org.glintfarm.scene.Pass;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Region;

/**
 * Scan-line OpenEXR with ZIP compression. An encoded band is a run of the file's chunks, each of which is its first
 * row's number, its data's length, and the data.
 */
final class ExrCodec implements Codec {
    private static final int ZIP_ROWS = 16;
    private static final int CHUNK_HEADER = 2 * Integer.BYTES;

    /** OpenEXR's own default. */
    private static final int LEVEL = 4;

    /** A band with every pass then stays under 200 MB. */
    @Override
    public int longestSide() {
        return 250_000;
    }

    @Override
    public boolean isBanded() {
        return true;
    }

    @Override
    public int rowsAtOnce() {
        return ZIP_ROWS;
    }

    @Override
    public PixelFormat pixelFormat(Picture picture, List<Pass> passes) {
        return new PixelFormat(PixelFormat.Depth.FLOAT, picture.transparent(), passes);
    }

    /** Chunks count from the file's top and bands from a block's, so a crop that starts within a block goes row by row. */
    static int rowsPerChunk(ImageSpec spec) {
        return spec.region().y() % Region.BLOCK == 0 ? ZIP_ROWS : 1;
    }

    @Override
    public byte[] encode(ImageSpec spec, Region band, byte[] pixels, int offset) {
        ByteArrayOutputStream chunks = new ByteArrayOutputStream();
        int stride = band.width() * spec.pixel().bytes();
        int[] order = channelOrder(spec.pixel());
        for (int row = 0; row < band.height(); row += rowsPerChunk(spec)) {
            int rows = Math.min(rowsPerChunk(spec), band.height() - row);
            IntBuffer values = ByteBuffer.wrap(pixels, offset + row * stride, rows * stride)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
            byte[] data = compress(separate(values, band.width(), order));
            chunks.writeBytes(ExrHeader.ints(band.y() + row - spec.region().y(), data.length));
            chunks.writeBytes(data);
        }
        return chunks.toByteArray();
    }

    /** Reads the bands twice, because the chunks' offsets come before the chunks and HDFS can't go back to fill them in. */
    @Override
    public void write(ImageSpec spec, ImageSpec.Bands bands, OutputStream out) throws IOException {
        byte[] header = ExrHeader.of(spec);
        int chunks = (spec.region().height() - 1) / rowsPerChunk(spec) + 1;
        ByteBuffer offsets = ByteBuffer.allocate(chunks * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        long start = (long) header.length + offsets.capacity();
        for (int band = 0; band < spec.bandCount(); band++) {
            ByteBuffer encoded = ByteBuffer.wrap(bands.get(band)).order(ByteOrder.LITTLE_ENDIAN);
            for (int at = 0; at < encoded.limit(); at += CHUNK_HEADER + encoded.getInt(at + Integer.BYTES)) {
                offsets.putLong(start + at);
            }
            start += encoded.limit();
        }
        out.write(header);
        out.write(offsets.array());
        for (int band = 0; band < spec.bandCount(); band++) {
            out.write(bands.get(band));
        }
    }

    /** Each channel's place in a pixel, in the file's order, which is alphabetical. */
    private static int[] channelOrder(PixelFormat pixel) {
        List<String> names = pixel.channels();
        return names.stream().sorted().mapToInt(names::indexOf).toArray();
    }

    /** In the file, each row is all of one channel, then all of the next. */
    private static byte[] separate(IntBuffer values, int width, int[] order) {
        ByteBuffer planes = ByteBuffer.allocate(values.limit() * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int row = 0; row < values.limit(); row += width * order.length) {
            for (int channel : order) {
                for (int x = 0; x < width; x++) {
                    planes.putInt(values.get(row + x * order.length + channel));
                }
            }
        }
        return planes.array();
    }

    /** Even bytes, then odd ones, each less the one before, through zlib. What doesn't shrink is stored as it is. */
    private static byte[] compress(byte[] raw) {
        byte[] steps = new byte[raw.length];
        int to = 0;
        int previous = 128;
        for (int parity = 0; parity < 2; parity++) {
            for (int from = parity; from < raw.length; from += 2) {
                steps[to++] = (byte) (raw[from] - previous + 128);
                previous = raw[from];
            }
        }
        Deflater deflater = new Deflater(LEVEL);
        try {
            deflater.setInput(steps);
            deflater.finish();
            byte[] deflated = new byte[raw.length - 1];
            int length = deflater.deflate(deflated);
            return deflater.finished() ? Arrays.copyOf(deflated, length) : raw;
        } finally {
            deflater.end();
        }
    }
}
