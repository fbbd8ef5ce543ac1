package org.glintfarm.load;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.glintfarm.document.Document;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Value;
import org.glintfarm.gltf.Gltf;
import org.glintfarm.model.CompanionFiles;
import org.glintfarm.model.Model;
import org.glintfarm.model.ObjReader;
import org.glintfarm.model.PlyReader;
import org.glintfarm.model.StlReader;
import org.glintfarm.scene.Texture;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;
import org.glintfarm.storage.Memo;

/** The whole models that a document names, each read once, with the files that they name in turn. */
final class ModelFiles {
    private static final Set<String> EXTENSIONS = Set.of("glb", "gltf", "obj", "ply", "stl");

    private final Location document;
    private final TableReader tables;
    private final StandIns standIns = new StandIns();
    private final Set<Location> inputs = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final CompanionFiles companions = new CompanionFiles(inputs::add, warnings::add);
    private final Memo<Reading, Model> models = new Memo<>();
    private final Memo<Object, Object> shared = new Memo<>();

    private record Reading(Location file, Optional<String> clip) {}

    ModelFiles(Location document, TableReader tables) {
        this.document = document;
        this.tables = tables;
    }

    static boolean isModel(Location file) {
        return EXTENSIONS.contains(file.extension());
    }

    /** A moment whose loads are kept for all the others that this gives. */
    Moment lasting(int frame) {
        return new Moment(frame, true, shared);
    }

    /** What a "model" object names. */
    Model read(Fields object) {
        Value name = object.get("file");
        Location file = locate(name);
        if (!isModel(file)) {
            throw name.mustBe("a .glb, .gltf, .obj, .ply or .stl file");
        }
        Optional<String> clip = object.find("clip").map(Value::text);
        if (clip.isPresent() && !file.extension().startsWith("gl")) {
            throw object.get("clip").error(file + " has no clips; only glTF files do");
        }
        return models.get(new Reading(file, clip), () -> {
            try {
                Document.requireFile(file, reason -> name.error(file.equals(document) ? reason : file + ": " + reason));
                inputs.add(file);
                return parse(file, clip);
            } catch (IOException e) {
                throw BadInputException.unreadable(file, e);
            }
        });
    }

    TableReader tables() {
        return tables;
    }

    StandIns standIns() {
        return standIns;
    }

    /** Where a table's name leads. */
    Location table(Value name) {
        Location table = locate(name);
        inputs.add(table);
        return table;
    }

    private Location locate(Value name) {
        String path = name.text();
        try {
            return path.equals(document.name()) ? document : document.sibling(path);
        } catch (BadInputException e) {
            throw name.error(String.valueOf(e.getMessage()));
        }
    }

    private Model parse(Location file, Optional<String> clip) throws IOException {
        return switch (file.extension()) {
            case "obj" -> ObjReader.read(file, companions);
            case "ply" -> PlyReader.read(file, companions);
            case "stl" -> StlReader.read(file, companions);
            default -> Gltf.read(file, companions, clip);
        };
    }

    /** Refuses the models read so far if files of theirs are missing, unless that is {@code allowed}. */
    void reportMissing(boolean allowed) {
        companions.reportMissing(allowed);
    }

    /** A texture that the document itself names; empty if it is missing. */
    Optional<Texture.Source> picture(String name) {
        return companions.picture(document, name);
    }

    void warn(String message) {
        warnings.add(message);
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    List<Location> inputs() {
        return List.copyOf(inputs);
    }
}
