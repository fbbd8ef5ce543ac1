package org.glintfarm.load;

import java.nio.file.Path;
import java.util.List;
import org.glintfarm.document.SceneFolder;
import org.glintfarm.scene.Scene;
import org.glintfarm.tile.Stage;
import org.glintfarm.tile.Tile;

/** Scenes traced in this JVM, without Spark. */
final class Pictures {
    static final Path SAMPLES = Path.of("../scenes");

    private Pictures() {}

    static Scene firstFrame(Path file) {
        Shot shot = Shot.open(SceneFolder.locate(file), ModelOptions.NONE, List.of(), ShotOptions.NONE);
        return shot.scene(shot.frames()[0]);
    }

    static Tile render(Scene scene) {
        return Stage.of(scene).render(scene.picture().whole(), () -> false);
    }
}
