package org.glintfarm.image;

import java.io.BufferedInputStream;
import java.io.IOException;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;

/** What a picture of any format shows, on the scale of 8-bit levels. Deeper formats have fractions. */
public interface Levels {
    int WHITE = 255;

    /** The channel, after red, green and blue, that is {@link #WHITE} where the picture is opaque. */
    int ALPHA = 3;

    int width();

    int height();

    PixelFormat.Depth depth();

    /** One channel of one row from the top, in a new array. */
    double[] row(int y, int channel);

    /** As {@code --size} takes it. */
    default String size() {
        return width() + "x" + height();
    }

    /** A file that is missing, damaged or not a picture is bad input. */
    static Levels read(Location file) {
        return read(file, Integer.MAX_VALUE);
    }

    /** Keeps every n-th pixel of every n-th row, so that neither side is longer than asked. */
    static Levels read(Location file, int longestSide) {
        ImageFormat format = ImageFormat.of(file);
        try {
            if (format.isLinear()) {
                return LightLevels.read(file, longestSide);
            }
            try (BufferedInputStream in = new BufferedInputStream(file.open())) {
                return format == ImageFormat.PPM ? PpmCodec.read(in, longestSide) : ImageIoReader.read(in, longestSide);
            }
        } catch (IOException e) {
            throw BadInputException.unreadable(file, e);
        }
    }
}
