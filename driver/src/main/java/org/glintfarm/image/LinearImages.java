package org.glintfarm.image;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.glintfarm.scene.Image;
import org.glintfarm.storage.Location;

/** Reads pictures that hold linear light, for use in a scene. */
public final class LinearImages {
    public static final List<String> EXTENSIONS = List.of("hdr");

    private LinearImages() {}

    /** Goes by the file's extension, which is one of {@link #EXTENSIONS}. */
    public static Image read(Location file) throws IOException {
        try (InputStream in = file.open()) {
            return RadianceReader.read(in, file.length());
        }
    }
}
