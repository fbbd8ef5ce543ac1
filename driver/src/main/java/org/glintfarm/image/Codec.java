package org.glintfarm.image;

import java.io.IOException;
import java.io.OutputStream;
import org.glintfarm.scene.Region;

/** One file format, split into the work that executors do on a band and the driver's joining of the bands. */
interface Codec {
    /** In pixels, across or down. */
    int longestSide();

    /** Whether bands can be encoded apart. If not, the whole picture is one band. */
    boolean isBanded();

    byte[] encode(ImageSpec spec, Region band, byte[] rgb, int offset);

    void write(ImageSpec spec, ImageSpec.Bands bands, OutputStream out) throws IOException;
}
