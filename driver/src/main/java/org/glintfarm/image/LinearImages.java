package org.glintfarm.image;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.glintfarm.scene.Image;
import org.glintfarm.storage.Location;

/** Reads pictures that hold linear light, for use in a scene. */
public final class LinearImages {
    public static final List<String> EXTENSIONS = List.of("hdr", "exr");

    private LinearImages() {}

    /** Goes by the file's extension, which is one of {@link #EXTENSIONS}. A fault of the file is an IOException. */
    public static Image read(Location file) throws IOException {
        try (InputStream in = file.open()) {
            return file.extension().equals("exr")
                    ? ExrReader.read(in, file.length())
                    : RadianceReader.read(in, file.length());
        }
    }
}
