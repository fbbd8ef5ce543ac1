package org.glintfarm.image;

import com.twelvemonkeys.imageio.plugins.jpeg.JPEGImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.tga.TGAImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.spi.IIORegistry;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.glintfarm.scene.PixelFormat;

/** Reads the values that a picture stores, in any format that ImageIO knows. */
final class ImageIoReader {
    /** Other warnings are of oddities that cameras and editors write, such as a faulty colour profile. */
    private static final Pattern LOST_PIXELS = Pattern.compile("(?i)truncated|premature|bad huffman|instead of RST");

    static {
        // ImageIO looks for plug-ins once, which under spark-submit may be before this jar is in sight.
        IIORegistry.getDefaultInstance().registerServiceProvider(new JPEGImageReaderSpi());
        IIORegistry.getDefaultInstance().registerServiceProvider(new WebPImageReaderSpi());
        IIORegistry.getDefaultInstance().registerServiceProvider(new TGAImageReaderSpi());
    }

    /** Sees a picture's header before its pixels are read, and says how far apart those that are kept lie. */
    interface Thinning {
        int step(ImageReader header) throws IOException;
    }

    private ImageIoReader() {}

    static Levels read(InputStream in, int longestSide) throws IOException {
        return new Decoded(
                read(in, "a PNG or JPEG", header -> Pixels.step(header.getWidth(0), header.getHeight(0), longestSide)));
    }

    static BufferedImage read(InputStream in, String expected, Thinning thinning) throws IOException {
        try (ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                throw new IOException("not " + expected + " picture");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(stream, /* seekForwardOnly= */ false, /* ignoreMetadata= */ true);
                return decode(reader, thinning.step(reader));
            } catch (EOFException | IIOException | RuntimeException e) {
                if (e.getCause() instanceof OutOfMemoryError full) {
                    throw full;
                }
                throw new IOException("the file is cut short or damaged", e);
            } finally {
                reader.dispose();
            }
        }
    }

    private static BufferedImage decode(ImageReader reader, int step) throws IOException {
        ImageReadParam thinned = reader.getDefaultReadParam();
        thinned.setSourceSubsampling(step, step, 0, 0);
        // A JPEG that is cut short is only a warning to ImageIO, which fills the rest with grey.
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        BufferedImage image = reader.read(0, thinned);
        if (warnings.stream().anyMatch(LOST_PIXELS.asPredicate())) {
            throw new IOException("the file is cut short or damaged");
        }
        return image;
    }

    /** Where a channel lies in a packed ARGB value. */
    static int shiftOf(int channel) {
        return channel == Levels.ALPHA ? 24 : 16 - 8 * channel;
    }

    record Decoded(BufferedImage image) implements Levels {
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
                int shift = shiftOf(channel);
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
