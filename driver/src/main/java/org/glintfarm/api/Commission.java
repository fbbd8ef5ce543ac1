package org.glintfarm.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.glintfarm.checkpoint.Frame;
import org.glintfarm.checkpoint.Output;
import org.glintfarm.document.Document;
import org.glintfarm.farm.Job;
import org.glintfarm.image.ImageFormat;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.load.Footage;
import org.glintfarm.load.FrameList;
import org.glintfarm.load.Sweep;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Tracing;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.FramePattern;
import org.glintfarm.storage.Location;
import org.glintfarm.storage.Storage;
import org.glintfarm.table.PackedTables;
import org.jspecify.annotations.Nullable;

/** A request with its scene loaded, its names resolved, and every frame found sound. */
final class Commission {
    private final RenderRequest request;
    private final Location scene;
    private final Footage shot;
    private final @Nullable Sweep sweep;
    private final List<Integer> numbers;
    private final Location output;
    private final Location images;
    private final Location notes;
    private final ImageFormat format;

    Commission(RenderRequest request, Storage storage, PackedTables tables) {
        this.request = request;
        scene = storage.locate(request.scene());
        notes = notesBeside(
                request.output() == null ? storage.locate("renders/" + name()) : storage.locate(request.output()));
        if (!request.force()) {
            tables.recallNotes(notes);
        }
        String table = request.sweep();
        sweep = table == null ? null : Sweeps.open(request, table, scene, tables);
        shot = sweep == null ? SceneSources.open(request, scene, tables) : sweep;
        int[] frames = request.frames() == null || sweep != null ? shot.frames() : FrameList.parse(request.frames());
        numbers = Arrays.stream(frames).boxed().toList();
        output = storage.locate(request.output() == null ? defaultOutput() : request.output());
        images = isFilm() ? output.parent().child(output.stem() + "-frames/####.png") : output;
        format = ImageFormat.of(images);
        checkNames();
        shot.validate(frames);
        if (sweep != null) {
            for (int number : frames) {
                sweep.row(number).blaming(() -> specOf(number, shot.scene(number)));
            }
        }
    }

    private String defaultOutput() {
        boolean numbered = shot.isAnimated() || numbers.size() > 1;
        return "renders/" + name() + (numbered ? "-####.png" : ".png");
    }

    private String name() {
        String whole = scene.name();
        return (Document.isCatalogName(whole) ? whole.substring(whole.indexOf(':') + 1) : scene.stem())
                .replace('#', '_');
    }

    private static Location notesBeside(Location file) {
        return file.parent().child("." + file.name() + ".tables");
    }

    /** Where what was learnt of the scene's tables is kept, for the next run. */
    Location notes() {
        return notes;
    }

    private void checkNames() {
        if (isFilm() && FramePattern.isPattern(output.name())) {
            throw new BadInputException(output + ": a film is one file, so its name takes no #");
        }
        if (numbers.size() > 1 && !FramePattern.isPattern(images.name())) {
            String unit = sweep == null ? "frame" : "row";
            throw new BadInputException(
                    output + ": " + numbers.size() + " " + unit + "s would overwrite each other; put #"
                            + " in the file's name for the " + unit + "'s number, as in " + output.stem() + "-####."
                            + output.extension() + (sweep == null ? ", or choose one frame with --frames" : ""));
        }
    }

    Footage shot() {
        return shot;
    }

    /** Tells of what the scene asks for that the output's format can't hold. */
    List<String> omissions() {
        return numbers.stream()
                .limit(sweep == null ? 1 : numbers.size())
                .flatMap(number -> omissions(shot.picture(number), shot.tracing(number)).stream())
                .distinct()
                .toList();
    }

    private List<String> omissions(Picture picture, Tracing tracing) {
        PixelFormat held = isFilm() ? PixelFormat.RGB : format.pixelFormat(picture, tracing);
        List<String> omissions = new ArrayList<>();
        if (picture.transparent() && !held.alpha()) {
            omissions.add(output + " has no alpha, so it shows the background; for transparency write a .png or .exr");
        }
        if (picture.bits() > Byte.SIZE * held.depth().bytes()) {
            omissions.add(output + " has 8 bits a channel; for 16 write a .png");
        }
        if (!tracing.passes().equals(held.passes())) {
            omissions.add(output + " has no room for passes; for those write an .exr");
        }
        return omissions;
    }

    /** The files that the job reads. */
    List<Location> inputs() {
        Stream<Location> table = Stream.ofNullable(request.sweep()).map(scene.storage()::locate);
        return Stream.concat(shot.inputs().stream(), table).toList();
    }

    Optional<SweepManifest> manifest() {
        return Optional.ofNullable(sweep).map(rows -> new SweepManifest(rows, images, request.crop()));
    }

    boolean isFilm() {
        return output.extension().equals("mp4");
    }

    /** As the user knows it: the film, the only image, or the pattern of many. */
    Location output() {
        return isFilm() || numbers.size() > 1 ? output : Output.fileOf(images, numbers.get(0));
    }

    List<Integer> numbers() {
        return numbers;
    }

    List<Location> imageFiles() {
        return numbers.stream().map(number -> Output.fileOf(images, number)).toList();
    }

    Job job() {
        return new Job(
                scene.name(),
                sweep == null ? numbers : sweep.order(),
                this::frame,
                shot::complete,
                shot.hasHeavyFrames(),
                probes(),
                images,
                request.tile(),
                request.force(),
                this::replay);
    }

    /** Any row may cost far more than its neighbour, but probing one with a model of its own would build that twice. */
    private int probes() {
        return sweep == null ? 0 : sweep.hasHeavyFrames() ? 1 : numbers.size();
    }

    private String replay(int number, Region tile) {
        return sweep == null
                ? Replay.command(request, List.of(), number, tile)
                : Replay.command(request, sweep.row(number).assignments(), sweep.frameOf(number), tile);
    }

    private Frame frame(int number) {
        Scene bound = shot.sketch(number);
        Frame frame = Frame.of(number, bound, specOf(number, bound));
        // A row's layout depends on the other rows, and its fingerprint must not.
        return sweep == null ? frame : new Frame(number, sweep.layOut(bound), frame.spec(), frame.fingerprint());
    }

    private ImageSpec specOf(int number, Scene bound) {
        Picture picture = bound.picture();
        Region region = regionOf(picture);
        ImageSpec spec = isFilm()
                ? new ImageSpec(format, region, picture.encoding(), request.dpi())
                : ImageSpec.of(format, bound, region, request.dpi(), shot.objectNames(number));
        spec.checkFits();
        return spec;
    }

    private Region regionOf(Picture picture) {
        Region crop = request.crop();
        if (crop == null) {
            return picture.whole();
        }
        boolean sane = crop.width() > 0 && crop.height() > 0 && crop.right() > 0 && crop.bottom() > 0;
        if (!sane || !picture.whole().contains(crop)) {
            throw new BadInputException("--crop " + crop + ": X,Y,W,H must be one pixel or more within the "
                    + picture.width() + "x" + picture.height() + " frame");
        }
        return crop;
    }
}
