package org.glintfarm.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.glintfarm.image.Comparison;
import org.glintfarm.image.Levels;
import org.glintfarm.image.Pixels;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        header = "Print the PSNR and the largest error between two pictures.",
        description =
                "Compares colours in levels, of which white is 255. The exit status is 0 however much they differ.",
        footer = {
            "  glintfarm compare draft.png final.png",
            "  glintfarm compare ours.png opengl.png --split both.png --diff errors.png"
        })
final class CompareCommand implements Callable<Integer> {
    private static final MathContext ERROR_DIGITS = new MathContext(3);

    private final Host host;
    private final Console console;

    @Parameters(index = "0", paramLabel = "A", description = "A .png, .jpg, .ppm, .pfm or .exr.")
    private String first;

    @Parameters(index = "1", paramLabel = "B", description = "Another of the same size.")
    private String second;

    @Option(names = "--split", paramLabel = "OUT", description = "Write A's left half joined to B's right half.")
    private @Nullable String split;

    @Option(names = "--diff", paramLabel = "OUT", description = "Write the absolute difference.")
    private @Nullable String diff;

    CompareCommand(Host host, Console console) {
        this.host = host;
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        List<Location> inUse = new ArrayList<>(List.of(host.locate(first), host.locate(second)));
        Levels a = Levels.read(inUse.get(0));
        Levels b = Levels.read(inUse.get(1));
        if (!a.size().equals(b.size())) {
            throw new BadInputException(first + " is " + a.size() + ", but " + second + " is " + b.size());
        }
        Location splitFile = claim(split, inUse);
        Location diffFile = claim(diff, inUse);

        Comparison comparison = new Comparison(a, b);
        double psnr = comparison.psnr();
        console.out()
                .println("PSNR: " + (Double.isInfinite(psnr) ? "inf" : String.format(Locale.ROOT, "%.2f", psnr))
                        + " dB");
        console.out()
                .println("Largest error: "
                        + BigDecimal.valueOf(comparison.largestError())
                                .round(ERROR_DIGITS)
                                .stripTrailingZeros()
                                .toPlainString());
        console.out().println("Pixels that differ: " + comparison.differingPixels() + " of " + a.width() * a.height());
        if (splitFile != null) {
            comparison.split().write(splitFile);
        }
        if (diffFile != null) {
            comparison.difference().write(diffFile);
        }
        return 0;
    }

    /** Checks an output, if it was asked for, before either is written. */
    private @Nullable Location claim(@Nullable String name, List<Location> inUse) {
        if (name == null) {
            return null;
        }
        Location file = host.output(name, inUse);
        Pixels.formatOf(file);
        inUse.add(file);
        return file;
    }
}
