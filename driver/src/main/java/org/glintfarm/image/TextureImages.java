package org.glintfarm.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import javax.imageio.ImageReader;
import org.glintfarm.scene.Bitmap;
import org.glintfarm.scene.Texture;

/** Reads a picture for use as a texture. It goes by the content, since models often carry JPEGs named .png. */
public final class TextureImages {
    private static final long MOST_PIXELS = 16_384 * 16_384;

    private static final String EXR_MAGIC = "v/1\1";
    private static final String RADIANCE_MAGIC = "#?";

    /** Deflate shrinks bytes 1032 times at best. */
    private static final int MOST_PNG_BITS_PER_BYTE = 1032 * Byte.SIZE;

    /** A block of 8 by 8 pixels takes at least a bit. */
    private static final int MOST_JPEG_PIXELS_PER_BYTE = 64 * Byte.SIZE;

    private static final int LONGEST_RUN = 128;

    private TextureImages() {}

    /** A fault of the file is an IOException. */
    public static Texture.Source read(InputStream file, long length) throws IOException {
        InputStream in = new BufferedInputStream(file);
        in.mark(EXR_MAGIC.length());
        String magic = new String(in.readNBytes(EXR_MAGIC.length()), ISO_8859_1);
        in.reset();
        if (magic.equals(EXR_MAGIC)) {
            return ExrReader.read(in, length, MOST_PIXELS);
        }
        if (magic.startsWith(RADIANCE_MAGIC)) {
            return RadianceReader.read(in, length, MOST_PIXELS);
        }
        BufferedImage image = ImageIoReader.read(in, "a PNG, JPEG, WebP, TGA, HDR or EXR", header -> {
            Texels.checkSize(header.getWidth(0), header.getHeight(0), room(header, length), MOST_PIXELS);
            return 1;
        });
        return new Bitmap(image.getWidth(), image.getHeight(), argb(image));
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
            case "webp" -> Long.MAX_VALUE;
            case "tga", "bmp" -> length * LONGEST_RUN;
            default -> length * MOST_PNG_BITS_PER_BYTE;
        };
    }

    private static int[] argb(BufferedImage image) {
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

    private static void add(double[] row, int shift, int[] argb, int start) {
        for (int x = 0; x < row.length; x++) {
            argb[start + x] |= (int) (row[x] + 0.5) << shift;
        }
    }
}
