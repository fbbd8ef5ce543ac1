package org.glintfarm.image;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.glintfarm.scene.Pass;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Region;

/** One file format, split into the work that executors do on a band and the driver's joining of the bands. */
interface Codec {
    /** In pixels, across or down. */
    int longestSide();

    /** Whether bands can be encoded apart. If not, the whole picture is one band. */
    boolean isBanded();

    /** A band's height is a multiple of this, which is itself a multiple of a block's. */
    default int rowsAtOnce() {
        return Region.BLOCK;
    }

    /** As much of what the scene asks for as the format can hold. */
    default PixelFormat pixelFormat(Picture picture, List<Pass> passes) {
        return PixelFormat.RGB;
    }

    byte[] encode(ImageSpec spec, Region band, byte[] pixels, int offset);

    void write(ImageSpec spec, ImageSpec.Bands bands, OutputStream out) throws IOException;
}
