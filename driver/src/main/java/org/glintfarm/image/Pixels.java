package org.glintfarm.image;

import java.io.IOException;
import java.util.Arrays;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Region;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;

/** A whole picture in memory, as rows of 8-bit RGB from the top. */
@SuppressWarnings("ArrayRecordComponent") // Too large to copy, and never compared with equals.
public record Pixels(int width, int height, byte[] rgb) implements Levels {
    private static final long MOST_PIXELS = 500_000_000;

    /** As {@link Levels#row}. */
    interface Rows {
        double[] get(int y, int channel);
    }

    /** A file that is missing, damaged or not a picture is bad input. */
    public static Pixels read(Location file) {
        return onBlack(Levels.read(file));
    }

    public static Pixels onBlack(Levels picture) {
        return picture instanceof Pixels pixels
                ? pixels
                : of(picture.width(), picture.height(), (y, channel) -> {
                    double[] row = picture.row(y, channel);
                    double[] alpha = picture.row(y, ALPHA);
                    Arrays.setAll(row, x -> row[x] * alpha[x] / WHITE);
                    return row;
                });
    }

    static Pixels of(int width, int height, Rows rows) {
        byte[] rgb = new byte[3 * width * height];
        for (int y = 0; y < height; y++) {
            for (int channel = 0; channel < 3; channel++) {
                double[] row = rows.get(y, channel);
                for (int x = 0; x < width; x++) {
                    rgb[3 * (y * width + x) + channel] = (byte) Math.rint(Math.min(row[x], WHITE));
                }
            }
        }
        return new Pixels(width, height, rgb);
    }

    /** The format in which {@link #write} would write this file. */
    public static ImageFormat formatOf(Location file) {
        ImageFormat format = ImageFormat.of(file);
        if (format.isLinear()) {
            throw new BadInputException(
                    file + ": this picture has 8 bits a channel, so its name must end in .png, .jpg or .ppm");
        }
        return format;
    }

    @Override
    public PixelFormat.Depth depth() {
        return PixelFormat.Depth.BYTE;
    }

    @Override
    public double[] row(int y, int channel) {
        double[] row = new double[width];
        Arrays.setAll(row, x -> channel == ALPHA ? WHITE : Byte.toUnsignedInt(rgb[3 * (y * width + x) + channel]));
        return row;
    }

    /** In the format that the name asks for, with no colour tag. */
    public void write(Location file) throws IOException {
        ImageSpec spec = new ImageSpec(formatOf(file), new Region(0, 0, width, height), Encoding.LINEAR, 0);
        spec.checkFits();
        file.publish(out -> spec.write(rgb, out));
    }

    /** The n of {@link Levels#read(Location, int)}, for a file of this size. */
    static int step(int width, int height, int longestSide) throws IOException {
        long pixels = (long) width * height;
        if (pixels == 0 || pixels > MOST_PIXELS) {
            throw new IOException("it is " + width + "x" + height + ", and must be from 1 pixel to "
                    + MOST_PIXELS / 1_000_000 + " megapixels");
        }
        return (Math.max(width, height) - 1) / longestSide + 1;
    }
}
