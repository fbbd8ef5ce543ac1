package org.glintfarm.load;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.glintfarm.document.Document;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Place;
import org.glintfarm.document.Value;
import org.glintfarm.image.LinearImages;
import org.glintfarm.model.Cloud;
import org.glintfarm.model.ModelInput;
import org.glintfarm.model.Normals;
import org.glintfarm.model.ObjReader;
import org.glintfarm.model.PlyReader;
import org.glintfarm.model.StlReader;
import org.glintfarm.scene.Digest;
import org.glintfarm.scene.Image;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Shape;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.FramePattern;
import org.glintfarm.storage.Location;

/** The models and pictures that a document names. Each is read once: for the whole shot, or for its frame of a sequence. */
final class Models {
    private final Location document;
    private final Moment always;
    private final Consumer<String> warnings;
    private final Set<Location> inputs = new LinkedHashSet<>();
    private boolean hasSequences;

    private interface Reader<T> {
        T read(Location file) throws IOException;
    }

    Models(Location document, Moment always, Consumer<String> warnings) {
        this.document = document;
        this.always = always;
        this.warnings = warnings;
        inputs.add(document);
    }

    boolean isSequence(Value file) {
        boolean pattern = FramePattern.isPattern(file.text());
        hasSequences |= pattern;
        return pattern;
    }

    boolean hasSequences() {
        return hasSequences;
    }

    List<Location> inputs() {
        return List.copyOf(inputs);
    }

    Optional<Shape> mesh(Fields object, Moment moment) {
        Value name = object.get("file");
        Optional<Boolean> smooth = object.find("smooth").map(Value::flag);
        ModelInput.Format<Mesh> format =
                switch (locate(name, moment).extension()) {
                    case "obj" -> ObjReader::read;
                    case "ply" -> input -> new PlyReader(input).mesh();
                    case "stl" -> StlReader::mesh;
                    default -> throw name.mustBe("an .obj, .ply or .stl file");
                };
        Optional<Mesh> mesh = load(name, Mesh.class, file -> ModelInput.read(file, format), moment);
        if (mesh.isPresent() && mesh.get().primitiveCount() == 0 && !isSequence(name)) {
            Location file = locate(name, moment);
            String hint =
                    file.extension().equals("ply") ? "; to draw its points, use an object of type \"spheres\"" : "";
            throw Place.of(file).error("the model has no faces" + hint);
        }
        return mesh.filter(read -> read.primitiveCount() > 0)
                .map(read -> smooth.isEmpty()
                        ? read
                        : moment.once(List.of(read.digest(), smooth), () -> Normals.shaded(read, smooth.get())));
    }

    Optional<Shape> spheres(Fields object, Moment moment) {
        Value name = object.get("file");
        if (!locate(name, moment).extension().equals("ply")) {
            throw name.mustBe("a .ply file");
        }
        Optional<Double> radius = object.find("radius").map(Shapes::radius);
        return load(
                        name,
                        Cloud.class,
                        file -> ModelInput.read(file, input -> new PlyReader(input).cloud(warnings)),
                        moment)
                .flatMap(cloud -> {
                    if (cloud.hasRadii()) {
                        return Optional.<Shape>of(cloud.particles());
                    }
                    double size = radius.orElseThrow(() -> name.error(
                            locate(name, moment) + " has no radius property, so the object needs a \"radius\""));
                    return size == 0
                            ? Optional.empty()
                            : Optional.of(moment.once(List.of(Digest.of(cloud), size), () -> cloud.withRadius(size)));
                })
                .filter(shape -> shape.primitiveCount() > 0);
    }

    Optional<Image> image(Value name, Moment moment) {
        if (!LinearImages.EXTENSIONS.contains(locate(name, moment).extension())) {
            throw name.mustBe("an .hdr or .exr file");
        }
        return load(name, Image.class, LinearImages::read, moment);
    }

    private Location locate(Value name, Moment moment) {
        try {
            return document.sibling(isSequence(name) ? FramePattern.fill(name.text(), moment.frame()) : name.text());
        } catch (BadInputException e) {
            throw name.error(String.valueOf(e.getMessage()));
        }
    }

    private <T> Optional<T> load(Value name, Class<T> kind, Reader<T> reader, Moment moment) {
        Location file = locate(name, moment);
        boolean isSequence = isSequence(name);
        return (isSequence ? moment : always).once(List.of(file, kind), () -> {
            try {
                Document.requireFile(file, reason -> name.error(file + ": " + reason));
                inputs.add(file);
                if (isSequence && !moment.loadsSequences()) {
                    return Optional.empty();
                }
                return Optional.of(reader.read(file));
            } catch (IOException e) {
                throw Document.unreadable(file, e);
            }
        });
    }
}
