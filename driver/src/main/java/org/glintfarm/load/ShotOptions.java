package org.glintfarm.load;

import org.glintfarm.document.Document;

/**
 * What a job changes in its scene. Zero leaves the scene's own.
 *
 * @param turntable the number of frames in which the camera goes once around
 */
public record ShotOptions(int width, int height, int samples, int turntable) {
    public static final ShotOptions NONE = new ShotOptions(0, 0, 0, 0);

    Document applyTo(Document document) {
        Document changed = document;
        if (width != 0 || height != 0) {
            changed = changed.with("image.width=" + width, "--size").with("image.height=" + height, "--size");
        }
        if (samples != 0) {
            changed = changed.with("render.samples=" + samples, "--samples");
        }
        if (turntable != 0) {
            changed =
                    changed.with("animation.start=1", "--turntable").with("animation.end=" + turntable, "--turntable");
        }
        return changed;
    }
}
