package org.glintfarm.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glintfarm.scene.Region;

/** Binary PPM: a line of text, then the bytes as they are. */
final class PpmCodec implements Codec {
    private static final String GAP = "(?:\\s|#[^\\r\\n]*+)++";
    private static final Pattern HEADER =
            Pattern.compile("P6" + GAP + "(\\d{1,9})" + GAP + "(\\d{1,9})" + GAP + "255\\s");
    private static final int LONGEST_HEADER = 1024;

    @Override
    public int longestSide() {
        return 1_000_000;
    }

    @Override
    public boolean isBanded() {
        return true;
    }

    @Override
    public byte[] encode(ImageSpec spec, Region band, byte[] rgb, int offset) {
        return Arrays.copyOfRange(rgb, offset, offset + band.width() * band.height() * 3);
    }

    @Override
    public void write(ImageSpec spec, ImageSpec.Bands bands, OutputStream out) throws IOException {
        out.write(("P6\n" + spec.region().width() + " " + spec.region().height() + "\n255\n").getBytes(US_ASCII));
        for (int band = 0; band < spec.bandCount(); band++) {
            out.write(bands.get(band));
        }
    }

    static Pixels read(BufferedInputStream in, int longestSide) throws IOException {
        in.mark(LONGEST_HEADER);
        Matcher header = HEADER.matcher(new String(in.readNBytes(LONGEST_HEADER), ISO_8859_1));
        if (!header.lookingAt()) {
            throw new IOException("not a binary PPM with 8 bits a channel");
        }
        in.reset();
        in.skipNBytes(header.end());
        int width = Integer.parseInt(header.group(1));
        int height = Integer.parseInt(header.group(2));
        int step = Pixels.step(width, height, longestSide);
        ByteArrayOutputStream rgb = new ByteArrayOutputStream();
        for (int y = 0; y < height; y++) {
            byte[] row = in.readNBytes(width * 3);
            if (row.length < width * 3) {
                throw new IOException("the file is cut short");
            }
            if (y % step == 0) {
                rgb.writeBytes(step == 1 ? row : thin(row, step));
            }
        }
        return new Pixels((width - 1) / step + 1, (height - 1) / step + 1, rgb.toByteArray());
    }

    private static byte[] thin(byte[] row, int step) {
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        for (int at = 0; at < row.length; at += 3 * step) {
            kept.write(row, at, 3);
        }
        return kept.toByteArray();
    }
}
