package org.glintfarm.image;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Scene;
import org.glintfarm.storage.BadInputException;

/**
 * One picture file to be made, and its division into bands: full-width strips that are encoded apart, on any machine,
 * and then joined. The bands depend on the picture alone, so the file's bytes do too.
 *
 * @param region the crop, or the whole frame
 * @param dpi pixels per inch in print, or 0 to leave that unsaid
 */
public record ImageSpec(
        ImageFormat format, Region region, Encoding encoding, double dpi, PixelFormat pixel, Legend legend)
        implements Serializable {
    /** What a JPEG can store. */
    public static final int MOST_DPI = 65_535;

    private static final int PIXELS_PER_BAND = 1 << 16;
    private static final long MOST_PIXELS_IN_ONE_BAND = 100_000_000;

    /** Gives what {@link #encode} made of each band. They may be asked for in any order, and again. */
    @FunctionalInterface
    public interface Bands {
        byte[] get(int band) throws IOException;
    }

    /** In 8-bit RGB. */
    public ImageSpec(ImageFormat format, Region region, Encoding encoding, double dpi) {
        this(format, region, encoding, dpi, PixelFormat.RGB, Legend.NONE);
    }

    /** With as much of what the scene asks for as the format can hold. {@code names} are those of its objects. */
    public static ImageSpec of(ImageFormat format, Scene scene, Region region, double dpi, List<String> names) {
        Legend legend = format == ImageFormat.EXR ? Legend.of(scene, region, names) : Legend.NONE;
        return new ImageSpec(
                format,
                region,
                scene.picture().encoding(),
                dpi,
                format.pixelFormat(scene.picture(), scene.tracing()),
                legend);
    }

    /** Refuses a size that the format can't hold. */
    public void checkFits() {
        String size = region.width() + "x" + region.height() + " is too large for " + format;
        int longest = format.codec.longestSide();
        if (Math.max(region.width(), region.height()) > longest) {
            String advice = format == ImageFormat.JPEG ? "; write a .png" : "";
            throw new BadInputException(size + ", whose longest side is " + longest + " pixels" + advice);
        }
        if (band(0).pixels() > MOST_PIXELS_IN_ONE_BAND) {
            throw new BadInputException(size + ", which is limited to " + MOST_PIXELS_IN_ONE_BAND / 1_000_000
                    + " megapixels; write a .png");
        }
    }

    public int bandCount() {
        return bandAt(region.bottom() - 1) + 1;
    }

    /** In the full frame's coordinates. */
    public Region band(int band) {
        int top = gridTop() + band * bandRows();
        return region.intersection(new Region(region.x(), top, region.width(), bandRows()));
    }

    /** The band that holds this row of the full frame. */
    public int bandAt(int y) {
        return (y - gridTop()) / bandRows();
    }

    /** Encodes a band whose rows start at the offset. */
    public byte[] encode(int band, byte[] pixels, int offset) {
        return format.codec.encode(this, band(band), pixels, offset);
    }

    /** Joins encoded bands into the file, holding one at a time. */
    public void write(Bands bands, OutputStream out) throws IOException {
        format.codec.write(this, bands, out);
    }

    /** Encodes and writes a picture that is in memory whole. */
    public void write(byte[] pixels, OutputStream out) throws IOException {
        write(band -> encode(band, pixels, (band(band).y() - region.y()) * region.width() * pixel.bytes()), out);
    }

    private int gridTop() {
        return region.y() - region.y() % Region.BLOCK;
    }

    private int bandRows() {
        if (!format.codec.isBanded()) {
            return region.bottom() - gridTop();
        }
        int rows = format.codec.rowsAtOnce();
        return Math.max(1, PIXELS_PER_BAND / region.width() / rows) * rows;
    }
}
