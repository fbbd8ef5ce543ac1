package org.glintfarm.checkpoint;

import java.io.Serializable;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.scene.Digest;
import org.glintfarm.scene.Scene;
import org.glintfarm.tile.Stage;

/**
 * One picture to be made. It travels to executors.
 *
 * @param fingerprint a hash of all that decides the file's bytes
 */
public record Frame(int number, Scene scene, ImageSpec spec, String fingerprint) implements Serializable {

    public static Frame of(int number, Scene scene, ImageSpec spec) {
        return new Frame(number, scene, spec, Digest.of(scene, spec, Stage.VERSION));
    }
}
