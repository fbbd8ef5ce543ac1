package org.glintfarm.model;

import java.util.Optional;
import org.glintfarm.scene.Texture;
import org.glintfarm.storage.Location;

/**
 * The other files that a model names. A name is a path beside the file that holds it, never a URL. One that is missing
 * gives an empty result, so that the reader goes on and the user hears of them all at once.
 */
public interface Companions {
    Optional<Location> find(Location holder, String name);

    /** Each file is read once. */
    Optional<Texture.Source> picture(Location holder, String name);

    /** A picture that the model holds itself. {@code place} names it in messages. */
    Texture.Source picture(byte[] encoded, String place);

    void warn(String message);
}
