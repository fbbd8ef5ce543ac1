package org.glintfarm.film;

import static org.glintfarm.lanes.Packet.ROW;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.ToneMap;

/** The finished pixels of a region, stored a block at a time. */
public final class Print {
    private final Region region;
    private final PixelFormat format;
    private final Encoding encoding;
    private final boolean toneMapped;
    private final Quantizer quantizer;
    private final int pixelBytes;
    private final byte[] pixels;
    private final ByteBuffer words;

    /** From a block's first byte to each ray's pixel. */
    private final int[] offsets = new int[Packet.SIZE];

    public Print(Region region, Picture picture, PixelFormat format) {
        this.region = region;
        this.format = format;
        this.encoding = picture.encoding();
        this.toneMapped = picture.toneMap() == ToneMap.NEUTRAL;
        this.quantizer = Quantizer.of(encoding);
        this.pixelBytes = format.bytes();
        this.pixels = new byte[Math.toIntExact(pixelBytes * region.pixels())];
        this.words = ByteBuffer.wrap(pixels)
                .order(format.depth() == PixelFormat.Depth.FLOAT ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        Arrays.setAll(offsets, ray -> pixelBytes * (Packet.row(ray) * region.width() + Packet.column(ray)));
    }

    /** Stores the colours and alpha of a block's {@code rays}, and may change {@code means} on the way. */
    public void storeLight(int blockX, int blockY, long rays, float[] means) {
        int first = firstByte(blockX, blockY);
        if (format.depth() == PixelFormat.Depth.FLOAT) {
            storeFloats(first, rays, means, format.alpha() ? 4 : 3);
            return;
        }
        if (format.alpha()) {
            straighten(means);
        }
        if (toneMapped) {
            NeutralToneMap.apply(means);
        }
        if (format.depth() == PixelFormat.Depth.BYTE) {
            storeBytes(first, rays, means);
        } else {
            storeShorts(first, rays, means);
        }
    }

    /** Stores a row for each channel of the format's passes, which end the pixel. */
    public void storePasses(int blockX, int blockY, long rays, float[] rows) {
        int channels = rows.length / ROW;
        storeFloats(firstByte(blockX, blockY) + pixelBytes - channels * Float.BYTES, rays, rows, channels);
    }

    /** The region's rows from the top. */
    public byte[] pixels() {
        return pixels;
    }

    private int firstByte(int blockX, int blockY) {
        return pixelBytes * ((blockY - region.y()) * region.width() + blockX - region.x());
    }

    private static void straighten(float[] means) {
        for (int ray = 0; ray < Packet.SIZE; ray++) {
            float alpha = means[Film.COVERAGE + ray];
            for (int at = ray; alpha > 0 && at < Film.COVERAGE; at += ROW) {
                means[at] /= alpha;
            }
        }
    }

    private void storeBytes(int first, long rays, float[] means) {
        boolean alpha = format.alpha();
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            int at = first + offsets[ray];
            pixels[at] = quantizer.level(means[ray]);
            pixels[at + 1] = quantizer.level(means[ROW + ray]);
            pixels[at + 2] = quantizer.level(means[2 * ROW + ray]);
            if (alpha) {
                pixels[at + 3] = (byte) Math.round(0xff * means[Film.COVERAGE + ray]);
            }
        }
    }

    private void storeShorts(int first, long rays, float[] means) {
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            for (int channel = 0; channel < pixelBytes / Short.BYTES; channel++) {
                double value = Math.min(1, means[channel * ROW + ray]);
                double stored = channel < 3 ? encoding.fromLinear(value) : value;
                words.putShort(first + offsets[ray] + channel * Short.BYTES, (short) Math.round(0xffff * stored));
            }
        }
    }

    private void storeFloats(int first, long rays, float[] rows, int channels) {
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            for (int channel = 0; channel < channels; channel++) {
                float value = rows[channel * ROW + ray];
                words.putFloat(first + offsets[ray] + channel * Float.BYTES, Float.isFinite(value) ? value : 0);
            }
        }
    }
}
