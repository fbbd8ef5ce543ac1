package org.glintfarm.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.glintfarm.api.RenderRequest;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.scene.Region;
import org.glintfarm.storage.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of {@code render} that make up its request. */
final class RenderOptions {
    private static final String NUMBER = "\\s*(\\d{1,9})\\s*";

    @Parameters(paramLabel = "SCENE", description = ModelFlags.SCENE)
    private String scene;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description =
                    "A path or Hadoop URI that ends in .png, .jpg, .ppm, .pfm, .exr or .mp4. A run of # is the frame number. Default: renders/NAME.png or renders/NAME-####.png.")
    private @Nullable String output;

    @Option(names = "--size", paramLabel = "WxH", description = "The picture's size, in place of the scene's.")
    private @Nullable String size;

    @Option(names = "--samples", paramLabel = "N", description = "Samples a pixel, in place of the scene's.")
    private @Nullable Integer samples;

    @Option(names = "--set", paramLabel = "PATH=VALUE", description = "Change any value of the scene. May be repeated.")
    private List<String> overrides = new ArrayList<>();

    @Option(
            names = "--sweep",
            paramLabel = "TABLE",
            description =
                    "One image for each row of a CSV, Parquet or JSON table. Each column's name is a --set PATH, and # in OUT is the row's number.")
    private @Nullable String sweep;

    @Option(
            names = "--frames",
            paramLabel = "SPEC",
            description = "7, 1-100, 1-100x5 (every fifth), or a comma list of these.")
    private @Nullable String frames;

    @Option(names = "--turntable", paramLabel = "N", description = "Orbit the scene in a loop of N frames.")
    private @Nullable Integer turntable;

    @Option(
            names = "--crop",
            paramLabel = "X,Y,W,H",
            description = "Write only these pixels of the full frame; 0,0 is its top left.")
    private @Nullable String crop;

    @Option(names = "--dpi", paramLabel = "N", description = "Pixels per inch in print, stored in a PNG, JPEG or EXR.")
    private @Nullable Double dpi;

    @Option(
            names = "--tile",
            paramLabel = "N",
            description = "A tile's edge in pixels. Default: sized by measured cost.")
    private @Nullable Integer tile;

    @Option(names = "--force", description = "Render again even what is already finished.")
    private boolean force;

    @Option(
            names = "--report",
            paramLabel = "FILE",
            description = "Write the job's figures: a page (.html), a row for each tile (.parquet), or else JSON.")
    private @Nullable String report;

    @Mixin
    private ModelFlags model;

    RenderRequest request() {
        RenderRequest.Builder request = RenderRequest.of(scene)
                .output(output)
                .model(model.options())
                .samples(positive("--samples", samples))
                .sweep(sweep)
                .frames(frames)
                .turntable(positive("--turntable", turntable))
                .tile(positive("--tile", tile))
                .force(force)
                .report(report);
        overrides.forEach(request::set);
        if (size != null) {
            int[] sides = numbers("--size", size, 2, "[xX]", "WxH, such as 1920x1080");
            request.size(positive("--size", sides[0]), positive("--size", sides[1]));
        }
        if (crop != null) {
            int[] edges = numbers("--crop", crop, 4, ",", "X,Y,W,H, such as 100,50,640,480");
            request.crop(new Region(edges[0], edges[1], edges[2], edges[3]));
        }
        if (dpi != null) {
            if (!(dpi >= 1 && dpi <= ImageSpec.MOST_DPI)) {
                throw new BadInputException("--dpi must be from 1 to " + ImageSpec.MOST_DPI);
            }
            request.dpi(dpi);
        }
        return request.build();
    }

    /** To a request, 0 means that the option was not given. */
    private static int positive(String option, @Nullable Integer value) {
        if (value != null && value < 1) {
            throw new BadInputException(option + " must be 1 or more");
        }
        return value == null ? 0 : value;
    }

    private static int[] numbers(String option, String text, int count, String separator, String form) {
        Matcher numbers = Pattern.compile(String.join(separator, Collections.nCopies(count, NUMBER)))
                .matcher(text);
        if (!numbers.matches()) {
            throw new BadInputException(option + " " + text + ": expected " + form);
        }
        return IntStream.rangeClosed(1, count)
                .map(group -> Integer.parseInt(numbers.group(group)))
                .toArray();
    }
}
