package org.glintfarm.load;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.glintfarm.document.Document;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Layer;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Sky;
import org.glintfarm.scene.Tracing;
import org.glintfarm.scene.Vec3;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;

/**
 * A document, ready to give the scene of any frame. All that is constant is bound and loaded once, so a frame costs
 * only what changes in it. Thread-safe; lives on the driver. Every fault of the input is a {@link BadInputException}.
 */
public final class Shot {
    private static final double DEFAULT_FPS = 24;
    private static final Bounds UNIT_BOX = Bounds.around(Vec3.ZERO, new Vec3(1, 1, 1));

    private final Timeline timeline = new Timeline();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Models models;
    private final Varying<Picture> picture;
    private final Varying<IntFunction<Tracing>> tracing;
    private final Varying<Viewpoint> viewpoint;
    private final Varying<Sky> background;
    private final Varying<Rgb> ambient;
    private final Varying<List<Light>> lights;
    private final Varying<List<Material>> materials;
    private final Cast cast;
    private final boolean animated;
    private final int[] frames;
    private final double fps;
    private final int turntable;

    private Shot(Document document, int turntable) {
        this.turntable = turntable;
        Fields scene = document.scene()
                .allow(
                        "image",
                        "render",
                        "camera",
                        "background",
                        "ambient",
                        "materials",
                        "lights",
                        "geometry",
                        "objects",
                        "animation");
        picture = timeline.bind(scene.section("image"), Settings::picture);
        tracing = timeline.bind(scene.section("render"), Settings::tracing);
        viewpoint = timeline.bind(scene.section("camera"), Viewpoint::new);
        models = new Models(document.location(), timeline.always(), warnings::add);
        background = Skies.bind(scene.get("background", 0), timeline, models);
        ambient = timeline.bind(scene.get("ambient", 1), Value::colour);
        List<Value> lightList = scene.has("lights") ? scene.get("lights").items("light") : List.of();
        lights = timeline.all(lightList.stream()
                .map(light -> timeline.bind(light, Lights::bind))
                .toList());

        Materials palette = new Materials(scene.section("materials"), timeline);
        Part root = new Parts(scene.section("geometry"), timeline, palette, models).root(scene.get("objects"));
        cast = new Cast(root, timeline.always());
        materials = palette.list();

        animated = scene.has("animation");
        Fields animation = scene.section("animation").fields().allow("start", "end", "fps");
        int start = frameNumber(animation.get("start", 1));
        int end = animated ? frameNumber(animation.get("end", Math.max(start, Math.ceil(timeline.lastKey())))) : start;
        frames = FrameList.range(start, end, 1, animation.get("end", end).node().place());
        fps = animation.get("fps", DEFAULT_FPS).between(0.001, 1000);
    }

    public static Shot of(Document document, ShotOptions options) {
        Shot shot = new Shot(options.applyTo(document), options.turntable());
        shot.warnOfSurprises(document.location(), options);
        return shot;
    }

    /** Whether the document has an "animation" section or the camera is on a turntable. */
    public boolean isAnimated() {
        return animated;
    }

    /** The document's own frames, in order. A still is frame 1. */
    public int[] frames() {
        return frames.clone();
    }

    public double fps() {
        return fps;
    }

    /** By id, in every frame: the names of the groups around an object and its own, joined by "/", or else its type. */
    public List<String> objectNames() {
        return cast.names();
    }

    /** The picture of {@link #scene}, with no file read. */
    public synchronized Picture picture(int frame) {
        return picture.at(new Moment(frame, false));
    }

    /** The tracing of {@link #scene}, with no file read. */
    public synchronized Tracing tracing(int frame) {
        return tracing.at(new Moment(frame, false)).apply(frame);
    }

    /** Whether some frames have files of their own, which {@link #scene} reads each time. */
    public boolean hasSequences() {
        return models.hasSequences();
    }

    /** The scene's file and all that it names; of sequences, the files of the frames validated or loaded so far. */
    public synchronized List<Location> inputs() {
        return models.inputs();
    }

    /** What the user should hear about the frames loaded so far. */
    public synchronized List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Any frame, also outside the document's own. Every frame has the same instance as its still layer. */
    public synchronized Scene scene(int frame) {
        Moment moment = new Moment(frame, true);
        try {
            return new Scene(
                    picture.at(moment),
                    tracing.at(moment).apply(frame),
                    camera(moment),
                    background.at(moment),
                    ambient.at(moment),
                    lights.at(moment),
                    materials.at(moment),
                    cast.still(),
                    new Layer(cast.moving(moment)));
        } catch (BadInputException e) {
            throw namingFrame(e, frame);
        }
    }

    /** Finds every fault of these frames but those inside a sequence's files, which only have to exist. */
    public synchronized void validate(int[] wanted) {
        for (int frame : wanted) {
            Moment moment = new Moment(frame, false);
            try {
                List.of(tracing, background, ambient, lights, materials).forEach(section -> section.at(moment));
                camera(moment);
                cast.moving(moment);
            } catch (BadInputException e) {
                throw namingFrame(e, frame);
            }
        }
    }

    private BadInputException namingFrame(BadInputException fault, int frame) {
        return animated ? new BadInputException(fault.getMessage() + " (at frame " + frame + ")", fault) : fault;
    }

    private Camera camera(Moment moment) {
        Viewpoint view = viewpoint.at(moment);
        Camera camera = view.camera(picture.at(moment), this::subject);
        int step = turntable == 0 ? 0 : Math.floorMod(moment.frame() - 1, turntable);
        return step == 0 ? camera : view.orbit(camera, 360.0 * step / turntable, this::subject);
    }

    /** What a camera that is left to us looks at: the first frame's objects, so that it stays put as they move. */
    private Bounds subject() {
        return timeline.always().once(Bounds.class, () -> {
            Bounds box = cast.moving(new Moment(frames[0], true)).stream()
                    .map(SceneObject::roughBounds)
                    .reduce(cast.still().roughBounds(), Bounds::union);
            return box.isEmpty() ? UNIT_BOX : box;
        });
    }

    private void warnOfSurprises(Location file, ShotOptions options) {
        Moment first = new Moment(frames[0], false);
        int samples = tracing.at(first).apply(frames[0]).sampler().samples();
        if (options.samples() != 0 && options.samples() != samples) {
            warnings.add("--samples has no effect on this scene's sampler; add --set render.sampler=sobol");
        }
        if (lights.at(first).isEmpty()) {
            darkness(first).ifPresent(cause -> warnings.add(file + ": the scene has no lights" + cause));
        }
    }

    /** What follows from a lack of lights, unless something else makes up for it. */
    private Optional<String> darkness(Moment moment) {
        Tracing.Method method = tracing.at(moment).apply(moment.frame()).method();
        List<Material> palette = materials.at(moment);
        boolean shines = !background.at(moment).colour().isBlack()
                || palette.stream().anyMatch(material -> !material.emission().isBlack());
        boolean hasAmbient = palette.stream()
                .anyMatch(material -> !material.asPhong().ambient().isBlack());
        if (method == Tracing.Method.PATH) {
            return shines ? Optional.empty() : Optional.of(", emission or background, so the picture is black");
        }
        if (hasAmbient || background.at(moment).hasMap() || (shines && method == Tracing.Method.PREVIEW)) {
            return Optional.empty();
        }
        String hint = "; emission and background light them only if render.integrator is path or preview";
        return Optional.of(", so its objects are dark" + (shines ? hint : ""));
    }

    private static int frameNumber(Value value) {
        return value.whole(-FrameList.MAX_NUMBER, FrameList.MAX_NUMBER);
    }
}
