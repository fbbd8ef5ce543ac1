package org.glintfarm.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.glintfarm.checkpoint.Frame;
import org.glintfarm.checkpoint.Output;
import org.glintfarm.document.Document;
import org.glintfarm.farm.Job;
import org.glintfarm.image.ImageFormat;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.load.Footage;
import org.glintfarm.load.FrameList;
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

/** A request with its scene loaded, its names resolved, and every frame found sound. */
final class Commission {
    private final RenderRequest request;
    private final Location scene;
    private final Footage shot;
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
        shot = SceneSources.open(request, scene, tables);
        int[] frames = request.frames() == null ? shot.frames() : FrameList.parse(request.frames());
        numbers = Arrays.stream(frames).boxed().toList();
        output = storage.locate(request.output() == null ? defaultOutput() : request.output());
        images = isFilm() ? output.parent().child(output.stem() + "-frames/####.png") : output;
        format = ImageFormat.of(images);
        checkNames();
        shot.validate(frames);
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
            throw new BadInputException(output + ": " + numbers.size() + " frames would overwrite each other; put #"
                    + " in the file's name for the frame's number, as in " + output.stem() + "-####."
                    + output.extension() + ", or choose one frame with --frames");
        }
    }

    Footage shot() {
        return shot;
    }

    /** Tells of what the scene asks for that the output's format can't hold. */
    List<String> omissions() {
        Picture picture = shot.picture(numbers.get(0));
        Tracing tracing = shot.tracing(numbers.get(0));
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
                numbers,
                this::frame,
                shot::complete,
                shot.hasHeavyFrames(),
                images,
                request.tile(),
                request.force(),
                (number, tile) -> Replay.command(request, number, tile));
    }

    private Frame frame(int number) {
        Scene bound = shot.sketch(number);
        Picture picture = bound.picture();
        Region region = regionOf(picture);
        ImageSpec spec = isFilm()
                ? new ImageSpec(format, region, picture.encoding(), request.dpi())
                : ImageSpec.of(format, bound, region, request.dpi(), shot.objectNames());
        spec.checkFits();
        return Frame.of(number, bound, spec);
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
