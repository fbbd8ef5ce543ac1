package org.glintfarm.load;

import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Node;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Filter;
import org.glintfarm.scene.Pass;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.ToneMap;
import org.glintfarm.scene.Tracing;

/** Binds the "image" and "render" sections. */
final class Settings {
    private static final int DEFAULT_SAMPLES = 16;
    private static final int DEFAULT_ADAPTIVE_SAMPLES = 1024;
    private static final int DEFAULT_BOUNCES = 5;

    /** Roulette ends nearly all paths long before, so a high limit costs little, and a low one would darken glass. */
    private static final int DEFAULT_PATH_BOUNCES = 64;

    private static final int MAX_SIDE = 1_000_000;
    private static final int MAX_SAMPLES = 1 << 20;
    private static final int MAX_BOUNCES = 256;
    private static final int MAX_SPREAD = 100;
    private static final int MAX_STOPS = 24;

    private Settings() {}

    static Picture picture(Value value) {
        Fields image =
                value.fields().allow("width", "height", "encoding", "exposure", "toneMap", "transparent", "bits");
        boolean linear = image.get("encoding", "srgb").word("srgb", "linear").equals("linear");
        return new Picture(
                image.get("width", 960).whole(1, MAX_SIDE),
                image.get("height", 640).whole(1, MAX_SIDE),
                linear ? Encoding.LINEAR : Encoding.SRGB,
                image.get("exposure", 0).between(-MAX_STOPS, MAX_STOPS),
                ToneMap.valueOf(
                        image.get("toneMap", "none").word("none", "neutral").toUpperCase(Locale.ROOT)),
                image.flag("transparent", false),
                bits(image.get("bits", Byte.SIZE)));
    }

    private static int bits(Value value) {
        if (value.number() != Byte.SIZE && value.number() != Short.SIZE) {
            throw value.mustBe("8 or 16");
        }
        return (int) value.number();
    }

    /** The settings for each frame number, which seeds the noise. */
    static IntFunction<Tracing> tracing(Value value) {
        Fields render = value.fields()
                .allow(
                        "integrator",
                        "sampler",
                        "samples",
                        "spread",
                        "seed",
                        "lockNoise",
                        "filter",
                        "maxBounces",
                        "minContribution",
                        "shadows",
                        "clamp",
                        "noise",
                        "passes");
        Tracing.Method method = Tracing.Method.valueOf(render.get("integrator", "whitted")
                .word("whitted", "preview", "path")
                .toUpperCase(Locale.ROOT));
        Filter filter = filter(render.get("filter", "box"));
        double noise = render.get("noise", 0).between(0, 1);
        IntFunction<Sampler> sampler = sampler(render, noise > 0 ? DEFAULT_ADAPTIVE_SAMPLES : DEFAULT_SAMPLES);
        int maxBounces = render.get(
                        "maxBounces", method == Tracing.Method.PATH ? DEFAULT_PATH_BOUNCES : DEFAULT_BOUNCES)
                .whole(0, MAX_BOUNCES);
        double minContribution = render.get("minContribution", 0).nonNegative();
        boolean shadows = render.flag("shadows", true);
        double clamp = render.find("clamp").map(Value::positive).orElse(Double.POSITIVE_INFINITY);
        List<Pass> passes = render.find("passes").map(Settings::passes).orElse(List.of());
        return frame -> new Tracing(
                method, sampler.apply(frame), filter, maxBounces, minContribution, shadows, clamp, noise, passes);
    }

    /** A list of names, or one text with commas or spaces between them, which is how XML and --set give it. */
    private static List<Pass> passes(Value value) {
        List<Value> names = value.isText()
                ? Pattern.compile("[^\\s,\\[\\]]+")
                        .matcher(value.text())
                        .results()
                        .map(name ->
                                new Value("pass", new Node.Text(value.node().place(), name.group())))
                        .toList()
                : value.items("pass");
        String[] keys = Stream.of(Pass.values()).map(Pass::key).toArray(String[]::new);
        List<String> wanted = names.stream().map(name -> name.word(keys)).toList();
        return Stream.of(Pass.values())
                .filter(pass -> wanted.contains(pass.key()))
                .toList();
    }

    private static Filter filter(Value name) {
        return switch (name.word("box", "tent", "gaussian", "blackmanHarris")) {
            case "box" -> Filter.BOX;
            case "tent" -> Filter.TENT;
            case "gaussian" -> Filter.GAUSSIAN;
            default -> Filter.BLACKMAN_HARRIS;
        };
    }

    private static IntFunction<Sampler> sampler(Fields render, int defaultSamples) {
        int samples = render.get("samples", defaultSamples).whole(1, MAX_SAMPLES);
        int seed = render.get("seed", 0).whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
        double spread = render.get("spread", 0.25).between(0, MAX_SPREAD);
        boolean lockNoise = render.flag("lockNoise", false);
        return switch (render.get("sampler", "sobol").word("sobol", "center", "grid", "quincunx")) {
            case "sobol" -> frame -> new Sampler.Sobol(samples, seed, lockNoise ? 1 : frame);
            case "center" -> frame -> Sampler.CENTER;
            case "quincunx" -> frame -> new Sampler.Quincunx(spread);
            default -> {
                int side = (int) Math.sqrt(samples);
                if (side * side != samples) {
                    throw render.get("samples")
                            .mustBe("a square for the grid sampler, such as " + side * side + " or "
                                    + (side + 1) * (side + 1));
                }
                yield frame -> new Sampler.Grid(side);
            }
        };
    }
}
