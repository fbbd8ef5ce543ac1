package org.glintfarm.image;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads the values that a PNG or JPEG stores. Alpha is dropped. */
final class ImageIoReader {
    private ImageIoReader() {}

    static Pixels read(InputStream in, int longestSide) throws IOException {
        try (ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                throw new IOException("not a PNG or JPEG picture");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(stream, /* seekForwardOnly= */ true, /* ignoreMetadata= */ true);
                return decode(reader, longestSide);
            } finally {
                reader.dispose();
            }
        }
    }

    private static Pixels decode(ImageReader reader, int longestSide) throws IOException {
        int step = Pixels.step(reader.getWidth(0), reader.getHeight(0), longestSide);
        ImageReadParam thinning = reader.getDefaultReadParam();
        thinning.setSourceSubsampling(step, step, 0, 0);
        // A JPEG that is cut short is only a warning to ImageIO, which fills the rest with grey.
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        BufferedImage image = reader.read(0, thinning);
        if (!warnings.isEmpty()) {
            throw new IOException(warnings.get(0));
        }
        int width = image.getWidth();
        int height = image.getHeight();
        byte[] rgb = new byte[width * height * 3];
        for (int y = 0; y < height; y++) {
            for (int channel = 0; channel < 3; channel++) {
                int[] levels = levels(image, y, channel);
                for (int x = 0; x < width; x++) {
                    rgb[(y * width + x) * 3 + channel] = (byte) levels[x];
                }
            }
        }
        return new Pixels(width, height, rgb);
    }

    /** One channel of one row, from 0 to 255. BufferedImage.getRGB would brighten a grey picture. */
    private static int[] levels(BufferedImage image, int y, int channel) {
        int band = image.getRaster().getNumBands() < 3 ? 0 : channel;
        int[] samples = image.getRaster().getSamples(0, y, image.getWidth(), 1, band, (int[]) null);
        int largest = (1 << image.getSampleModel().getSampleSize(band)) - 1;
        if (image.getColorModel() instanceof IndexColorModel palette) {
            Arrays.setAll(samples, x -> (palette.getRGB(samples[x]) >> (16 - 8 * channel)) & 0xff);
        } else if (largest != 255) {
            Arrays.setAll(samples, x -> (samples[x] * 255 + largest / 2) / largest);
        }
        return samples;
    }
}
