package org.glintfarm.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.glintfarm.scene.Pass;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Region;

/** Portable Float Map: a line of text, then linear RGB as floats, from the bottom row up. */
final class PfmCodec implements Codec {
    @Override
    public int longestSide() {
        return 1_000_000;
    }

    @Override
    public boolean isBanded() {
        return true;
    }

    @Override
    public PixelFormat pixelFormat(Picture picture, List<Pass> passes) {
        return PixelFormat.RGB_FLOAT;
    }

    @Override
    public byte[] encode(ImageSpec spec, Region band, byte[] pixels, int offset) {
        int stride = band.width() * spec.pixel().bytes();
        byte[] flipped = new byte[stride * band.height()];
        for (int row = 0; row < band.height(); row++) {
            System.arraycopy(pixels, offset + row * stride, flipped, (band.height() - 1 - row) * stride, stride);
        }
        return flipped;
    }

    @Override
    public void write(ImageSpec spec, ImageSpec.Bands bands, OutputStream out) throws IOException {
        // A negative scale means little-endian.
        out.write(("PF\n" + spec.region().width() + " " + spec.region().height() + "\n-1.0\n").getBytes(US_ASCII));
        for (int band = spec.bandCount() - 1; band >= 0; band--) {
            out.write(bands.get(band));
        }
    }
}
