package org.glintfarm.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.glintfarm.document.Document;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Place;
import org.glintfarm.document.Setting;
import org.glintfarm.model.Model;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.glintfarm.storage.Location;
import org.jspecify.annotations.Nullable;

/** Writes the scene that a model's file stands for when it is named alone. All that it decides is in the document. */
final class BareModel {
    private static final int LONG_SIDE = 960;

    /** A model is flat along an axis if it is no thicker than this share of its other sides. */
    private static final double FLAT = 0.25;

    private static final double OBLONG = 1.8;

    /** The overrides that change what there is to stage. */
    private static final Pattern ABOUT_READING = Pattern.compile("(?i)objects\\[0]\\.(file|up|clip)\\s*=");

    private final Model model;
    private final Transform upright;
    private final List<String> settings = new ArrayList<>();

    private BareModel(Model model, Transform upright) {
        this.model = model;
        this.upright = upright;
    }

    /** The model stays in {@code files}, so the scene does not read it again. */
    static Document scene(Location file, ModelOptions options, List<Setting> overrides, ModelFiles files) {
        Document document = Document.empty(file)
                .with("image={\"toneMap\": \"neutral\"}", file.toString())
                .with(
                        "render={\"integrator\": \"path\", \"noise\": 0.005, \"samples\": 256, \"filter\": \"blackmanHarris\"}",
                        file.toString())
                .with(
                        "objects[0]={\"type\": \"model\", \"file\": " + Document.quoted(file.name()) + "}",
                        file.toString());
        document = options.applyToModel(document);
        for (Setting override : overrides) {
            document = ABOUT_READING.matcher(override.assignment()).lookingAt() ? override.applyTo(document) : document;
        }
        Fields object =
                document.scene().get("objects").items("an object").get(0).fields();
        BareModel bare = new BareModel(files.read(object), ModelParts.upright(object));
        bare.stage(options);
        for (String setting : bare.settings) {
            document = document.with(setting, file.toString());
        }
        return document;
    }

    private void stage(ModelOptions options) {
        boolean isRoom = Interior.isLit(model);
        boolean isLit = isRoom || !model.lights().isEmpty();
        boolean hasCamera = !model.cameras().isEmpty();
        if (hasCamera) {
            borrowCamera(options.camera());
        } else {
            settings.add("camera={\"fov\": 30, \"fill\": " + (isRoom ? 0.97 : 0.82) + "}");
            (isRoom ? Optional.of("[0, 0, -1]") : bestSide())
                    .ifPresent(side -> settings.add("camera.direction=" + side));
        }
        if (!isLit) {
            settings.add("background.preset=studio");
        }
        // A room or a finished scene has its own floor, and another would change its light.
        if (!isRoom && !(isLit && hasCamera)) {
            settings.add("objects[1]={\"type\": \"floor\"}");
            // A shadow catcher shows nothing against black.
            if (isLit && options.environment() == null) {
                settings.add("objects[1].material={\"type\": \"matte\", \"color\": 0.12}");
            }
        }
        if (model.materials().isEmpty()) {
            String colour = model.pieces().stream().anyMatch(BareModel::hasColours) ? "1" : "[0.62, 0.52, 0.42]";
            settings.add("objects[0].material={\"type\": \"pbr\", \"color\": " + colour + ", \"roughness\": 0.45}");
        }
        if (model.seconds() > 0) {
            settings.add("animation.fps=24");
        }
    }

    private void borrowCamera(@Nullable String wanted) {
        List<String> names = ModelParts.cameraNames(model);
        int place = wanted == null ? 0 : Choices.placeOf("camera", wanted, names, Place.of("--camera"));
        settings.add("camera.name=" + Document.quoted(names.get(place)));
        double aspect = model.cameras().get(place).aspect();
        if (aspect > 0) {
            settings.add("image.width=" + Math.max(1, Math.round(LONG_SIDE * Math.min(1, aspect))));
            settings.add("image.height=" + Math.max(1, Math.round(LONG_SIDE / Math.max(1, aspect))));
        }
    }

    /** The direction to look in, if the usual one would show a flat or long model from its narrow side. */
    private Optional<String> bestSide() {
        Bounds box = model.pieces().stream()
                .map(piece -> piece.shape()
                        .at(0)
                        .bounds(Transform.IDENTITY)
                        .transformed(piece.transform().at(0).then(upright)))
                .reduce(Bounds.EMPTY, Bounds::union);
        Vec3 size = box.max().minus(box.min());
        if (size.z() < FLAT * Math.min(size.x(), size.y())) {
            return Optional.of("[-0.15, -0.15, -1]");
        }
        if (size.y() < FLAT * Math.min(size.x(), size.z())) {
            return Optional.of("[-0.35, -0.9, -1]");
        }
        return size.z() > OBLONG * size.x() ? Optional.of("[-1, -0.35, -0.6]") : Optional.empty();
    }

    private static boolean hasColours(Model.Piece piece) {
        Shape shape = piece.shape().at(0);
        return (shape instanceof Mesh mesh && mesh.colours().length > 0)
                || (shape instanceof Particles cloud && cloud.colours().length > 0);
    }
}
