package org.glintfarm.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Locale;
import javax.imageio.ImageReader;
import org.glintfarm.scene.Bitmap;
import org.glintfarm.scene.Texture;

/** Reads a picture for use as a texture. It goes by the content, since models often carry JPEGs named .png. */
public final class TextureImages {
    private static final long MOST_PIXELS = 16_384 * 16_384;

    private static final String EXR_MAGIC = "v/1\1";
    private static final String RADIANCE_MAGIC = "#?";
    /** The length of the rest follows it. */
    private static final String WEBP_MAGIC = "RIFF";

    private static final int START_BYTES = 8;

    /** Deflate shrinks bytes 1032 times at best. */
    private static final int MOST_PNG_BITS_PER_BYTE = 1032 * Byte.SIZE;

    /** A block of 8 by 8 pixels takes at least a bit. */
    private static final int MOST_JPEG_PIXELS_PER_BYTE = 64 * Byte.SIZE;

    /** A WebP of one colour can be any size in a few bytes. Real pictures stay far below these. */
    private static final long WEBP_PIXELS_FOR_FREE = 4096 * 4096;

    private static final int MOST_WEBP_PIXELS_PER_BYTE = 1 << 15;

    private static final int LONGEST_RUN = 128;

    private TextureImages() {}

    /** A fault of the file is an IOException. */
    public static Texture.Source read(InputStream file, long length) throws IOException {
        InputStream in = new BufferedInputStream(file);
        in.mark(START_BYTES);
        byte[] start = in.readNBytes(START_BYTES);
        String magic = new String(start, ISO_8859_1);
        in.reset();
        if (magic.startsWith(EXR_MAGIC)) {
            return ExrReader.read(in, length, MOST_PIXELS);
        }
        if (magic.startsWith(RADIANCE_MAGIC)) {
            return RadianceReader.read(in, length, MOST_PIXELS);
        }
        // The WebP decoder would make up what is missing.
        if (magic.startsWith(WEBP_MAGIC)
                && start.length == START_BYTES
                && START_BYTES
                                + (long) ByteBuffer.wrap(start)
                                        .order(ByteOrder.LITTLE_ENDIAN)
                                        .getInt(WEBP_MAGIC.length())
                        > length) {
            throw new IOException("the file is cut short");
        }
        BufferedImage image = ImageIoReader.read(in, "a PNG, JPEG, WebP, TGA, HDR or EXR", header -> {
            check(header, length);
            return 1;
        });
        return new Bitmap(image.getWidth(), image.getHeight(), argb(image));
    }

    private static void check(ImageReader header, long length) throws IOException {
        long room = room(header, length);
        Texels.checkSize(header.getWidth(0), header.getHeight(0), room, MOST_PIXELS);
        if (header.isImageTiled(0)) {
            Texels.checkSize(header.getTileWidth(0), header.getTileHeight(0), room, MOST_PIXELS);
        }
        int[] bits = header.getImageTypes(0).next().getSampleModel().getSampleSize();
        if (Arrays.stream(bits).anyMatch(size -> size > Short.SIZE)) {
            throw new IOException("it has more than 16 bits a channel; save it as EXR");
        }
    }

    /** The most pixels that a file of this length could hold. */
    private static long room(ImageReader header, long length) throws IOException {
        return switch (header.getFormatName().toLowerCase(Locale.ROOT)) {
            case "png" ->
                length
                        * MOST_PNG_BITS_PER_BYTE
                        / header.getRawImageType(0).getNumBands()
                        / header.getRawImageType(0).getBitsPerBand(0);
            case "jpeg" -> length * MOST_JPEG_PIXELS_PER_BYTE;
            case "webp" -> WEBP_PIXELS_FOR_FREE + length * MOST_WEBP_PIXELS_PER_BYTE;
            case "tga", "bmp" -> length * LONGEST_RUN;
            default -> length * MOST_PNG_BITS_PER_BYTE;
        };
    }

    private static int[] argb(BufferedImage image) {
        if (image.getType() == BufferedImage.TYPE_3BYTE_BGR || image.getType() == BufferedImage.TYPE_4BYTE_ABGR) {
            return packed(image.getRaster());
        }
        int width = image.getWidth();
        if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_CMYK) {
            return image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        }
        Levels levels = new ImageIoReader.Decoded(image);
        int[] argb = new int[width * image.getHeight()];
        for (int y = 0; y < image.getHeight(); y++) {
            for (int channel = 0; channel <= Levels.ALPHA; channel++) {
                add(levels.row(y, channel), ImageIoReader.shiftOf(channel), argb, y * width);
            }
        }
        return argb;
    }

    /** The usual pictures, a row of all channels at a time. */
    private static int[] packed(Raster raster) {
        int width = raster.getWidth();
        int bands = raster.getNumBands();
        int[] argb = new int[width * raster.getHeight()];
        int[] row = new int[width * bands];
        for (int y = 0; y < raster.getHeight(); y++) {
            raster.getPixels(0, y, width, 1, row);
            for (int x = 0, at = 0; x < width; x++, at += bands) {
                int alpha = bands == 3 ? 0xff : row[at + 3];
                argb[y * width + x] = alpha << 24 | row[at] << 16 | row[at + 1] << 8 | row[at + 2];
            }
        }
        return argb;
    }

    private static void add(double[] row, int shift, int[] argb, int start) {
        for (int x = 0; x < row.length; x++) {
            argb[start + x] |= (int) (row[x] + 0.5) << shift;
        }
    }
}
