package org.glintfarm.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.glintfarm.scene.Image;

/** Reads a Portable Float Map, in colour or grey and in either byte order. */
final class PfmReader {
    private static final Pattern HEADER =
            Pattern.compile("P([Ff])\\s++(\\d{1,9})\\s++(\\d{1,9})\\s++(-?)[-+\\d.eE]++(?:\\r\\n|\\s)");
    private static final int LONGEST_HEADER = 256;

    private PfmReader() {}

    static Image read(InputStream file, long length, long mostPixels) throws IOException {
        DataInputStream in = new DataInputStream(new BufferedInputStream(file));
        in.mark(LONGEST_HEADER);
        Matcher header = HEADER.matcher(new String(in.readNBytes(LONGEST_HEADER), ISO_8859_1));
        if (!header.lookingAt()) {
            throw new IOException("not a PFM picture");
        }
        in.reset();
        in.skipNBytes(header.end());
        int channels = header.group(1).equals("F") ? 3 : 1;
        int width = Integer.parseInt(header.group(2));
        int height = Integer.parseInt(header.group(3));
        Texels.checkSize(width, height, (length - header.end()) / channels / Float.BYTES, mostPixels);
        ByteBuffer pixel = ByteBuffer.allocate(channels * Float.BYTES)
                .order(header.group(4).isEmpty() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        Texels texels = new Texels(width, height);
        for (int y = height - 1; y >= 0; y--) {
            for (int x = 0; x < width; x++) {
                in.readFully(pixel.array());
                for (int channel = 0; channel < 3; channel++) {
                    texels.set(x, y, channel, pixel.getFloat(channel % channels * Float.BYTES));
                }
            }
        }
        return texels.image();
    }
}
