package org.glintfarm.image;

import java.io.BufferedInputStream;
import java.io.IOException;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Region;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;

/** A whole picture in memory, as rows of 8-bit RGB from the top. */
@SuppressWarnings("ArrayRecordComponent") // Too large to copy, and never compared with equals.
public record Pixels(int width, int height, byte[] rgb) {
    private static final long MOST_PIXELS = 500_000_000;

    /** A file that is missing, damaged or not a picture is bad input. */
    public static Pixels read(Location file) {
        return read(file, Integer.MAX_VALUE);
    }

    /** Keeps every n-th pixel of every n-th row, so that neither side is longer than asked. */
    public static Pixels read(Location file, int longestSide) {
        ImageFormat format = ImageFormat.of(file);
        try (BufferedInputStream in = new BufferedInputStream(file.open())) {
            return format == ImageFormat.PPM ? PpmCodec.read(in, longestSide) : ImageIoReader.read(in, longestSide);
        } catch (IOException e) {
            throw BadInputException.unreadable(file, e);
        }
    }

    /** In the format that the name asks for, with no colour tag. */
    public void write(Location file) throws IOException {
        ImageSpec spec = new ImageSpec(ImageFormat.of(file), new Region(0, 0, width, height), Encoding.LINEAR, 0);
        spec.checkFits();
        file.publish(out -> spec.write(rgb, out));
    }

    /** As {@code --size} takes it. */
    public String size() {
        return width + "x" + height;
    }

    /** The n of {@link #read(Location, int)}, for a file of this size. */
    static int step(int width, int height, int longestSide) throws IOException {
        long pixels = (long) width * height;
        if (pixels == 0 || pixels > MOST_PIXELS) {
            throw new IOException("it is " + width + "x" + height + ", and must be from 1 pixel to "
                    + MOST_PIXELS / 1_000_000 + " megapixels");
        }
        return (Math.max(width, height) - 1) / longestSide + 1;
    }
}
