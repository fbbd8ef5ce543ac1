package org.glintfarm.load;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.glintfarm.document.Fields;
import org.glintfarm.model.Model;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** Binds a "model" object: the pieces of a file with their materials and motion, and its lights and cameras. */
final class ModelParts {
    static final List<String> KEYS = List.of("file", "up", "materials", "lights", "clip", "offset", "speed", "loop");

    /** All in the coordinates of the object that names the file. */
    record Contents(List<Part> pieces, Rig rig) {}

    private final ModelFiles files;
    private final Timeline timeline;
    private final Materials materials;
    private final double fps;

    ModelParts(ModelFiles files, Timeline timeline, Materials materials, double fps) {
        this.files = files;
        this.timeline = timeline;
        this.materials = materials;
        this.fps = fps;
    }

    Contents bind(Fields object) {
        Model model = files.read(object);
        Playback playback = Playback.bind(object, fps, model.seconds());
        timeline.reach(playback.lastFrame());
        Varying<Transform> upright = new Varying.Constant<>(upright(object));
        List<OptionalInt> finishes = finishes(model, object);
        List<Part> pieces = new ArrayList<>();
        for (Model.Piece piece : model.pieces()) {
            pieces.add(Part.leaf(
                    object.mapping().place(),
                    new Part.Label("model", piece.name()),
                    Transforms.chain(playback.of(piece.transform()), upright),
                    piece.material() == Model.NO_MATERIAL ? OptionalInt.empty() : finishes.get(piece.material()),
                    playback.of(piece.shape())
                            .map(shape -> shape.primitiveCount() == 0 ? Optional.empty() : Optional.of(shape))));
        }
        return new Contents(
                pieces, rig(model, playback, object.flag("lights", true)).transformed(upright));
    }

    /** Turns the file's "up" to y. Whole quarter turns, so that bounds stay exact. */
    static Transform upright(Fields object) {
        Vec3 x = Vec3.X;
        Vec3 y = Vec3.Y;
        Vec3 z = Vec3.Z;
        return switch (object.get("up", "y").word("x", "y", "z", "-x", "-y", "-z")) {
            case "x" -> new Transform(y, x.times(-1), z, Vec3.ZERO);
            case "-x" -> new Transform(y.times(-1), x, z, Vec3.ZERO);
            case "z" -> new Transform(x, z.times(-1), y, Vec3.ZERO);
            case "-z" -> new Transform(x, z, y.times(-1), Vec3.ZERO);
            case "-y" -> new Transform(x, y.times(-1), z.times(-1), Vec3.ZERO);
            default -> Transform.IDENTITY;
        };
    }

    static List<String> cameraNames(Model model) {
        return Choices.named(model.cameras().stream().map(Model.View::name).toList());
    }

    /** For each of the file's materials, its place in the scene's list; empty where the object's own takes over. */
    private List<OptionalInt> finishes(Model model, Fields object) {
        List<String> names =
                Choices.named(model.materials().stream().map(Model.Finish::name).toList());
        Map<String, Integer> overrides = new HashMap<>();
        object.section("materials")
                .fields()
                .byName("material")
                .forEach((name, material) -> overrides.put(
                        names.get(Choices.placeOf(
                                "material", name, names, material.node().place())),
                        materials.placeOf(material)));
        List<OptionalInt> places = new ArrayList<>();
        for (int index = 0; index < names.size(); index++) {
            Integer override = overrides.get(names.get(index));
            if (override != null) {
                places.add(OptionalInt.of(override));
            } else if (object.has("material")) {
                places.add(OptionalInt.empty());
            } else {
                places.add(OptionalInt.of(
                        materials.placeOf(model.materials().get(index).material())));
            }
        }
        return places;
    }

    private static Rig rig(Model model, Playback playback, boolean lit) {
        List<String> names = cameraNames(model);
        List<Rig.View> cameras = new ArrayList<>();
        for (Model.View view : model.cameras()) {
            cameras.add(new Rig.View(names.get(cameras.size()), playback.of(view.camera()), view.aspect()));
        }
        return new Rig(lit ? model.lights().stream().map(playback::of).toList() : List.of(), cameras);
    }
}
