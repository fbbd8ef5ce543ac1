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
import org.glintfarm.scene.PixelFormat;

/** Reads the values that a PNG or JPEG stores. */
final class ImageIoReader {
    private ImageIoReader() {}

    static Levels read(InputStream in, int longestSide) throws IOException {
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

    private static Levels decode(ImageReader reader, int longestSide) throws IOException {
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
        return new Decoded(image);
    }

    private record Decoded(BufferedImage image) implements Levels {
        @Override
        public int width() {
            return image.getWidth();
        }

        @Override
        public int height() {
            return image.getHeight();
        }

        @Override
        public PixelFormat.Depth depth() {
            return image.getSampleModel().getSampleSize(0) > Byte.SIZE
                    ? PixelFormat.Depth.SHORT
                    : PixelFormat.Depth.BYTE;
        }

        /** BufferedImage.getRGB would brighten a grey picture, and drop the lower of 16 bits. */
        @Override
        public double[] row(int y, int channel) {
            int bands = image.getRaster().getNumBands();
            int band = channel == ALPHA ? bands - 1 : bands < 3 ? 0 : channel;
            double[] row = image.getRaster().getSamples(0, y, width(), 1, band, (double[]) null);
            int largest = (1 << image.getSampleModel().getSampleSize(band)) - 1;
            if (image.getColorModel() instanceof IndexColorModel palette) {
                int shift = channel == ALPHA ? 24 : 16 - 8 * channel;
                Arrays.setAll(row, x -> (palette.getRGB((int) row[x]) >> shift) & 0xff);
            } else if (channel == ALPHA && !image.getColorModel().hasAlpha()) {
                Arrays.fill(row, WHITE);
            } else if (largest != WHITE) {
                Arrays.setAll(row, x -> row[x] * WHITE / largest);
            }
            return row;
        }
    }
}
