package org.glintfarm.model;

import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.glintfarm.document.Place;
import org.glintfarm.scene.Material;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;

/** The materials of the MTL files that an OBJ file names. Only those that it uses are checked, and their maps read. */
final class MtlLibrary {
    /** A line may name several files, and a name may have spaces. */
    private static final Pattern BETWEEN_FILES = Pattern.compile("(?i)(?<=\\.mtl\"?)\\s+");

    /** What Blender writes for faces without a material. */
    private static final List<String> NO_MATERIAL = List.of("(null)", "None");

    private final Location model;
    private final Companions companions;
    private final MtlMaps maps;
    private final Map<String, MtlEntry> entries = new HashMap<>();
    /** Whether there are libraries, and none is missing. */
    private boolean complete;

    /** {@code lines} are what follows each mtllib. Without any, an MTL file of the model's own name will do. */
    MtlLibrary(Location model, Collection<String> lines, Companions companions) throws IOException {
        this.model = model;
        this.companions = companions;
        maps = new MtlMaps(companions);
        List<String> names = lines.stream()
                .flatMap(BETWEEN_FILES::splitAsStream)
                .map(name -> name.replace("\\ ", " ").replace("\"", ""))
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        String namesake = model.stem() + ".mtl";
        if (names.isEmpty() && model.parent().child(namesake).exists()) {
            names = List.of(namesake);
        }
        complete = !names.isEmpty();
        for (String name : names) {
            Optional<Location> file = companions.find(model, name);
            file.ifPresent(this::read);
            complete &= file.isPresent();
        }
    }

    Material material(String name) {
        MtlEntry entry = entries.get(name);
        if (entry == null && complete && !NO_MATERIAL.contains(name)) {
            companions.warn(model + ": no MTL file defines the material " + Place.quote(name) + ", so it is grey");
        }
        return new MtlMaterial(entry == null ? new MtlEntry(model) : entry, maps).material();
    }

    private void read(Location file) {
        try {
            ModelInput.read(file, input -> entriesOf(file, input)).forEach(entries::putIfAbsent);
        } catch (IOException e) {
            throw BadInputException.unreadable(file, e);
        }
    }

    private static Map<String, MtlEntry> entriesOf(Location file, ModelInput input) throws IOException {
        Map<String, MtlEntry> found = new HashMap<>();
        MtlEntry entry = new MtlEntry(file);
        while (input.nextWordOfAnyLine()) {
            input.checkKeyword();
            String key = input.word().toLowerCase(Locale.ROOT);
            if (key.equals("newmtl")) {
                entry = new MtlEntry(file);
                found.put(input.restOfLine(), entry);
            } else {
                entry.put(key, new MtlEntry.Statement(input.place(), input.restOfLine()));
            }
            input.nextLine();
        }
        return found;
    }
}
