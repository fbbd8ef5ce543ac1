package org.glintfarm.api;

import org.glintfarm.document.Document;
import org.glintfarm.load.Footage;
import org.glintfarm.load.ModelOptions;
import org.glintfarm.load.Shot;
import org.glintfarm.load.ShotOptions;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;

/** Loads a request's scene, from whichever {@link SceneSource}. */
final class SceneSources {
    private SceneSources() {}

    /** {@code file} is where the source's name leads. */
    static Footage open(RenderRequest request, Location file) {
        SceneSource source = request.source();
        if (source instanceof SceneSource.Built built) {
            if (!request.overrides().isEmpty()
                    || !request.tables().isEmpty()
                    || !request.options().equals(ShotOptions.NONE)
                    || !request.model().equals(ModelOptions.NONE)) {
                throw new BadInputException("a Scene that is built in code is rendered as it is; set, size, samples,"
                        + " turntable, model and table are for a scene from a file or text");
            }
            return built.scenes();
        }
        if (source instanceof SceneSource.Text text) {
            return bind(Document.of(text.text(), file), request);
        }
        if (source instanceof SceneSource.Edited edited) {
            return bind(edited.document(), request);
        }
        return Shot.open(file, request.model(), request.overrides(), request.options());
    }

    private static Shot bind(Document written, RenderRequest request) {
        return Shot.of(request.model().applyTo(written).with(request.overrides()), request.options());
    }
}
