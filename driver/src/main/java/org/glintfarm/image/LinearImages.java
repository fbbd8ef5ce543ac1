package org.glintfarm.image;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.glintfarm.scene.Image;
import org.glintfarm.storage.Location;

/** Reads pictures that hold linear light. */
public final class LinearImages {
    public static final List<String> EXTENSIONS = List.of("hdr", "exr");

    private LinearImages() {}

    /** Goes by the file's extension, which is one of {@link #EXTENSIONS}. A fault of the file is an IOException. */
    public static Image read(Location file) throws IOException {
        return read(file, Texels.MOST);
    }

    /** Refuses a larger picture before it spends memory on it. */
    static Image read(Location file, long mostPixels) throws IOException {
        try (InputStream in = file.open()) {
            return switch (file.extension()) {
                case "exr" -> ExrReader.read(in, file.length(), mostPixels);
                case "pfm" -> PfmReader.read(in, file.length(), mostPixels);
                default -> RadianceReader.read(in, file.length(), mostPixels);
            };
        }
    }
}
