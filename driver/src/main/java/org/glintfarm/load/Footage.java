package org.glintfarm.load;

import java.util.List;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Tracing;
import org.glintfarm.storage.Location;

/** The numbered scenes that a job renders. Thread-safe. */
public interface Footage {
    /** Its own frames, in order. A still is frame 1. */
    int[] frames();

    /** Whether its files are numbered even if there is only one. */
    boolean isAnimated();

    double fps();

    /** Throws for the faults of these frames that can be found without loading them. */
    void validate(int[] wanted);

    Scene scene(int frame);

    /** A frame's scene without the rows of its tables, and yet different whenever that is. */
    default Scene sketch(int frame) {
        return scene(frame);
    }

    /** Makes a {@link #sketch} the scene. */
    default Scene complete(Scene sketch) {
        return sketch;
    }

    /** The picture of {@link #scene}, with no file read. */
    Picture picture(int frame);

    /** The tracing of {@link #scene}, with no file read. */
    Tracing tracing(int frame);

    /** Whether frames have meshes of their own, read or posed. */
    boolean hasHeavyFrames();

    /** By id. */
    List<String> objectNames(int frame);

    /** The files that it is known to read so far. */
    List<Location> inputs();

    /** What the user should hear about the frames loaded so far. */
    List<String> warnings();
}
