package org.glintfarm.load;

import java.util.Locale;
import java.util.function.IntFunction;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Filter;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.Tracing;

/** Binds the "image" and "render" sections. */
final class Settings {
    private static final int MAX_SIDE = 1_000_000;
    private static final int MAX_SAMPLES = 1 << 20;
    private static final int MAX_BOUNCES = 256;
    private static final int MAX_SPREAD = 100;

    private Settings() {}

    static Picture picture(Value value) {
        Fields image = value.fields().allow("width", "height", "encoding");
        boolean linear = image.get("encoding", "srgb").word("srgb", "linear").equals("linear");
        return new Picture(
                image.get("width", 960).whole(1, MAX_SIDE),
                image.get("height", 640).whole(1, MAX_SIDE),
                linear ? Encoding.LINEAR : Encoding.SRGB);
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
                        "clamp");
        Tracing.Method method = Tracing.Method.valueOf(render.get("integrator", "whitted")
                .word("whitted", "preview", "path")
                .toUpperCase(Locale.ROOT));
        render.get("filter", "box").word("box");
        IntFunction<Sampler> sampler = sampler(render);
        int maxBounces = render.get("maxBounces", 5).whole(0, MAX_BOUNCES);
        double minContribution = render.get("minContribution", 0).nonNegative();
        boolean shadows = render.flag("shadows", true);
        double clamp = render.find("clamp").map(Value::positive).orElse(Double.POSITIVE_INFINITY);
        return frame ->
                new Tracing(method, sampler.apply(frame), Filter.BOX, maxBounces, minContribution, shadows, clamp, 0);
    }

    private static IntFunction<Sampler> sampler(Fields render) {
        int samples = render.get("samples", 16).whole(1, MAX_SAMPLES);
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
