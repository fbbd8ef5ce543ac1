package org.glintfarm.load;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Value;
import org.glintfarm.model.Cloud;
import org.glintfarm.model.Model;
import org.glintfarm.model.Normals;
import org.glintfarm.model.Playing;
import org.glintfarm.scene.Digest;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** Binds a "model" object: the pieces of a file with their materials and motion, and its lights and cameras. */
final class ModelParts {
    static final List<String> KEYS =
            List.of("file", "up", "smooth", "radius", "materials", "lights", "clip", "offset", "speed", "loop");

    /** All in the coordinates of the object that names the file. */
    record Contents(List<Part> pieces, Rig rig) {}

    private final ModelFiles files;
    private final Timeline timeline;
    private final Materials materials;
    private final double fps;
    private boolean deforms;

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
        Styling styling = new Styling(
                object.find("smooth").map(Value::flag), object.find("radius").map(Value::positive));
        List<Part> pieces = new ArrayList<>();
        for (Model.Piece piece : model.pieces()) {
            pieces.add(Part.leaf(
                    object.mapping().place(),
                    new Part.Label("model", piece.name()),
                    Transforms.chain(playback.of(piece.transform()), upright),
                    piece.material() == Model.NO_MATERIAL ? OptionalInt.empty() : finishes.get(piece.material()),
                    shape(piece.shape(), playback, styling)));
        }
        return new Contents(
                pieces, rig(model, playback, object.flag("lights", true)).transformed(upright));
    }

    /** Whether any piece bound so far changes its shape. */
    boolean deforms() {
        return deforms;
    }

    /** Posing is costly, so it is left out while frames are only checked. Copies of a shape stay one shape. */
    private Varying<Optional<Shape>> shape(Playing<Shape> playing, Playback playback, Styling styling) {
        Varying<Shape> shape = playback.of(playing);
        Function<Moment, Optional<Shape>> styled = moment -> Optional.of(shape.at(moment))
                .filter(posed -> posed.primitiveCount() > 0)
                .map(posed -> moment.once(List.of(Digest.of(posed), styling), () -> styling.of(posed)));
        if (shape.isConstant()) {
            return new Varying.Constant<>(styled.apply(timeline.always()));
        }
        deforms = true;
        return moment -> moment.loadsSequences() ? styled.apply(moment) : Optional.empty();
    }

    /** What the object's keys change in the file's shapes. */
    private record Styling(Optional<Boolean> smooth, Optional<Double> radius) {
        Shape of(Shape shape) {
            if (shape instanceof Mesh mesh && smooth.isPresent()) {
                return Normals.shaded(mesh, smooth.get());
            }
            return shape instanceof Particles points && radius.isPresent()
                    ? new Cloud(points, false).withRadius(radius.get())
                    : shape;
        }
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
