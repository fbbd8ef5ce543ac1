package org.glintfarm.load;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.glintfarm.document.Document;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Setting;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Layer;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Sky;
import org.glintfarm.scene.Tracing;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;
import org.jspecify.annotations.Nullable;

/**
 * A document, ready to give the scene of any frame. All that is constant is bound and loaded once, so a frame costs
 * only what changes in it. Thread-safe; lives on the driver. Every fault of the input is a {@link BadInputException}.
 */
public final class Shot implements Footage {

    /** The keys at the top of a scene. */
    public static final List<String> SECTIONS = List.of(
            "image",
            "render",
            "camera",
            "background",
            "ambient",
            "materials",
            "lights",
            "geometry",
            "objects",
            "animation",
            "allowMissing");

    private final Timeline timeline;
    private final Document document;
    private final ModelFiles files;
    private final Models models;
    private final Varying<Picture> picture;
    private final Varying<IntFunction<Tracing>> tracing;
    private final Varying<Viewpoint> viewpoint;
    private final Varying<Sky> background;
    private final Varying<Rgb> ambient;
    private final Varying<List<Light>> lights;
    private final Varying<List<Material>> materials;
    private final Cast cast;
    private final boolean deforms;
    private final Schedule schedule;
    private final int[] frames;
    private final boolean hasTableFrames;
    private final AtomicReference<@Nullable Layer> completeStill = new AtomicReference<>();

    private Shot(Document written, ShotOptions options, ModelFiles files) {
        this.files = files;
        timeline = new Timeline(files.lasting(1));
        document = options.applyTo(written);
        Fields scene = document.scene().allow(SECTIONS.toArray(String[]::new));
        schedule = new Schedule(scene);
        picture = timeline.bind(scene.section("image"), Settings::picture);
        tracing = timeline.bind(scene.section("render"), Settings::tracing);

        models = new Models(document.location(), timeline.always(), files::warn);
        background = Skies.bind(scene.get("background", 0), timeline, models);
        ambient = timeline.bind(scene.get("ambient", 1), Value::colour);

        Materials palette = new Materials(scene.section("materials"), timeline, new TextureKeys(files));
        ModelParts modelParts = new ModelParts(files, timeline, palette, schedule.fps());
        Part root = new Parts(scene.section("geometry"), timeline, palette, models, modelParts, files)
                .root(scene.get("objects"));
        files.reportMissing(scene.flag("allowMissing", false));
        deforms = modelParts.deforms();

        List<Varying<Light>> lamps = new ArrayList<>();
        scene.find("lights")
                .ifPresent(list -> list.items("light").forEach(light -> lamps.add(timeline.bind(light, Lights::bind))));
        Varying<Value> camera = timeline.bind(scene.section("camera"), now -> now);
        frames = schedule.frames(timeline.lastKey(), timeline.tableFrames());
        hasTableFrames = timeline.tableFrames().length > 0;
        materials = palette.list();
        cast = new Cast(root, materials.at(timeline.always()).size(), timeline, frames);
        lamps.addAll(cast.rig().lights());
        lights = timeline.all(lamps);
        viewpoint = camera.map(now -> new Viewpoint(now, cast, new Turntable(options.turntable())));
        warnOfSurprises(options);
    }

    public static Shot of(Document document, ShotOptions options) {
        return new Shot(document, options, new ModelFiles(document.location(), TableReader.NONE));
    }

    /** Loads a scene or a bare model. Each override is a {@code PATH=VALUE}. */
    public static Shot open(Location file, ModelOptions model, List<String> overrides, ShotOptions options) {
        return open(file, model, overrides, options, TableReader.NONE);
    }

    /** Likewise, and also a scene with tables, or a bare table. */
    public static Shot open(
            Location file, ModelOptions model, List<String> overrides, ShotOptions options, TableReader tables) {
        return variants(file, model, overrides, options, tables).apply(List.of());
    }

    /** Opens the file with further settings, any number of times. The shots share what they read, so use one thread. */
    public static Function<List<Setting>, Shot> variants(
            Location file, ModelOptions model, List<String> overrides, ShotOptions options, TableReader tables) {
        ModelFiles files = new ModelFiles(file, tables);
        return variants(settings -> model.open(file, settings, options, files), overrides, options, files);
    }

    public static Function<List<Setting>, Shot> variants(
            Document written, List<String> overrides, ShotOptions options, TableReader tables) {
        return variants(settings -> written, overrides, options, new ModelFiles(written.location(), tables));
    }

    private static Function<List<Setting>, Shot> variants(
            Function<List<Setting>, Document> written, List<String> overrides, ShotOptions options, ModelFiles files) {
        return further -> {
            List<Setting> settings = Stream.concat(overrides.stream().map(Setting::of), further.stream())
                    .toList();
            Document document = written.apply(settings);
            for (Setting setting : settings) {
                document = setting.applyTo(document);
            }
            return new Shot(document, options, files);
        };
    }

    /** With every option and override applied. */
    public Document document() {
        return document;
    }

    /** Whether the document has an "animation" section, a table has frames, or the camera is on a turntable. */
    @Override
    public boolean isAnimated() {
        return schedule.isAnimated() || hasTableFrames;
    }

    @Override
    public int[] frames() {
        return frames.clone();
    }

    @Override
    public double fps() {
        return schedule.fps();
    }

    /** By id, in every frame: the names of the groups around an object and its own, joined by "/", or else its type. */
    @Override
    public List<String> objectNames(int frame) {
        return cast.names();
    }

    @Override
    public synchronized Picture picture(int frame) {
        return picture.at(new Moment(frame, false));
    }

    @Override
    public synchronized Tracing tracing(int frame) {
        return tracing.at(new Moment(frame, false)).apply(frame);
    }

    /** Whether some frames have files of their own, which {@link #scene} reads each time. */
    public boolean hasSequences() {
        return models.hasSequences();
    }

    @Override
    public boolean hasHeavyFrames() {
        return hasSequences() || deforms || hasTableFrames;
    }

    /** The scene's file and all that it names; of sequences, the files of the frames validated or loaded so far. */
    @Override
    public synchronized List<Location> inputs() {
        return Stream.concat(models.inputs().stream(), files.inputs().stream())
                .distinct()
                .toList();
    }

    @Override
    public synchronized List<String> warnings() {
        return files.warnings();
    }

    /** Any frame, also outside the document's own. Every frame has the same instance as its still layer. */
    @Override
    public Scene scene(int frame) {
        return complete(sketch(frame));
    }

    @Override
    public synchronized Scene sketch(int frame) {
        return sketch(new Moment(frame, true));
    }

    @Override
    public Scene complete(Scene sketch) {
        StandIns standIns = files.standIns();
        Layer still =
                completeStill.updateAndGet(known -> known == null ? standIns.replaceIn(cast.wholeStill()) : known);
        Scene peopled = cast.crowds()
                .frameOf(sketch)
                .map(frame -> cast.withCrowds(sketch, movingCrowds(frame).read()))
                .orElse(sketch);
        return peopled.with(requireNonNull(still), standIns.replaceIn(peopled.moving()));
    }

    private synchronized Unread<Crowd.Copy> movingCrowds(int frame) {
        return cast.crowds().moving(new Moment(frame, true));
    }

    /** Likewise, but the files of sequences are kept for this shot's variants. */
    synchronized Scene sharedScene(int frame) {
        return complete(sketch(files.lasting(frame)));
    }

    private Scene sketch(Moment moment) {
        int frame = moment.frame();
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
    @Override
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
        return isAnimated() ? new BadInputException(fault.getMessage() + " (at frame " + frame + ")", fault) : fault;
    }

    private Camera camera(Moment moment) {
        return viewpoint.at(moment).camera(picture.at(moment), moment);
    }

    private void warnOfSurprises(ShotOptions options) {
        Moment first = new Moment(frames[0], false);
        Tracing settings = tracing.at(first).apply(frames[0]);
        if (options.samples() != 0 && options.samples() != settings.sampler().samples()) {
            files.warn("--samples has no effect on this scene's sampler; add --set render.sampler=sobol");
        }
        if (lights.at(first).isEmpty()) {
            Darkness.withoutLights(settings.method(), background.at(first), materials.at(first))
                    .ifPresent(cause -> files.warn(document.location() + ": the scene has no lights" + cause));
        }
    }
}
