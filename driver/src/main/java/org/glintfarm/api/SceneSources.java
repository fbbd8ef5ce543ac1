package org.glintfarm.api;

import java.util.List;
import java.util.function.Function;
import org.glintfarm.document.Document;
import org.glintfarm.document.Setting;
import org.glintfarm.load.Footage;
import org.glintfarm.load.ModelOptions;
import org.glintfarm.load.Shot;
import org.glintfarm.load.ShotOptions;
import org.glintfarm.load.TableReader;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;

/** Loads a request's scene, from whichever {@link SceneSource}. */
final class SceneSources {
    private SceneSources() {}

    /** {@code file} is where the source's name leads. */
    static Footage open(RenderRequest request, Location file, TableReader tables) {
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
        return variants(request, file, tables).apply(List.of());
    }

    /** Opens the scene with further settings, any number of times. */
    static Function<List<Setting>, Shot> variants(RenderRequest request, Location file, TableReader tables) {
        SceneSource source = request.source();
        if (source instanceof SceneSource.Built) {
            throw new BadInputException("a Scene that is built in code can't be swept; build one for each row instead");
        }
        if (source instanceof SceneSource.Text text) {
            return variants(Document.of(text.text(), file), request, tables);
        }
        if (source instanceof SceneSource.Edited edited) {
            return variants(edited.document(), request, tables);
        }
        return Shot.variants(file, request.model(), request.overrides(), request.options(), tables);
    }

    private static Function<List<Setting>, Shot> variants(Document written, RenderRequest request, TableReader tables) {
        return Shot.variants(request.model().applyTo(written), request.overrides(), request.options(), tables);
    }
}
