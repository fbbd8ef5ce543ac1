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
        ImageFormat format = ImageFormat.of(file);
        try (BufferedInputStream in = new BufferedInputStream(file.open())) {
            return format == ImageFormat.PPM ? PpmCodec.read(in) : ImageIoReader.read(in);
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

    static int byteCount(int width, int height) throws IOException {
        long pixels = (long) width * height;
        if (pixels == 0 || pixels > MOST_PIXELS) {
            throw new IOException("it is " + width + "x" + height + ", and must be from 1 pixel to "
                    + MOST_PIXELS / 1_000_000 + " megapixels");
        }
        return (int) pixels * 3;
    }
}
