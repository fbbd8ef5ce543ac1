package org.glintfarm.model;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.glintfarm.image.TextureImages;
import org.glintfarm.scene.Texture;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.IoFailure;
import org.glintfarm.storage.Location;
import org.glintfarm.storage.Memo;

/** Finds and reads the files that models name. Call {@link #reportMissing} once they are all read. */
public final class CompanionFiles implements Companions {
    private final Consumer<Location> inputs;
    private final Consumer<String> warnings;
    private final Whereabouts whereabouts = new Whereabouts();
    private final Memo<Location, Texture.Source> pictures = new Memo<>();
    private final Set<String> missing = new LinkedHashSet<>();

    /** {@code inputs} hears of every file that is found. */
    public CompanionFiles(Consumer<Location> inputs, Consumer<String> warnings) {
        this.inputs = inputs;
        this.warnings = warnings;
    }

    @Override
    public Optional<Location> find(Location holder, String name) {
        boolean isUrl = Whereabouts.isUrl(name);
        Optional<Location> found = isUrl ? Optional.empty() : whereabouts.of(holder, name);
        String shown = name.replaceAll("\\p{Cntrl}", "?") + (isUrl ? " (a URL, which is never fetched)" : "");
        found.ifPresentOrElse(inputs, () -> missing.add(shown + ", named in " + holder));
        return found;
    }

    @Override
    public Optional<Texture.Source> picture(Location holder, String name) {
        return find(holder, name).map(this::picture);
    }

    /** A picture that is known to be there. Each file is read once. */
    public Texture.Source picture(Location file) {
        return pictures.get(file, () -> {
            try (InputStream in = file.open()) {
                return TextureImages.read(in, file.length());
            } catch (IOException e) {
                throw BadInputException.unreadable(file, e);
            }
        });
    }

    @Override
    public Texture.Source picture(byte[] encoded, String place) {
        try {
            return TextureImages.read(new ByteArrayInputStream(encoded), encoded.length);
        } catch (IOException e) {
            throw new BadInputException(place + ": cannot read: " + IoFailure.reason(e), e);
        }
    }

    @Override
    public void warn(String message) {
        warnings.accept(message);
    }

    /**
     * Lists, in one message, every file that was missed since the last call.
     *
     * @param goOn whether that is a warning instead of an error
     */
    public void reportMissing(boolean goOn) {
        if (missing.isEmpty()) {
            return;
        }
        String list = (missing.size() == 1 ? "1 file is" : missing.size() + " files are") + " missing:\n  "
                + String.join("\n  ", missing);
        missing.clear();
        if (!goOn) {
            throw new BadInputException(list + "\nPut them beside the model, or go on without them: --allow-missing");
        }
        warn(list);
    }
}
