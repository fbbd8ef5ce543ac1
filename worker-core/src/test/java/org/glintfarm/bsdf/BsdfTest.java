package org.glintfarm.bsdf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.glintfarm.sampling.ChiSquare.SIGNIFICANCE;
import static org.glintfarm.scene.SceneBuilder.pbr;
import static org.glintfarm.scene.SceneBuilder.phong;

import java.util.List;
import java.util.Random;
import org.glintfarm.sampling.ChiSquare;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.SceneBuilder;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BsdfTest {
    private static final Vec3 NORMAL = new Vec3(1, 2, -2).unit();
    private static final Vec3 TANGENT = new Vec3(2, 1, 2).unit();
    private static final Rgb AMBER = new Rgb(0.9, 0.6, 0.2);

    private final Triple direction = new Triple();

    private static Vec3 tilted(double degrees) {
        return NORMAL.times(Math.cos(Math.toRadians(degrees))).plus(TANGENT.times(Math.sin(Math.toRadians(degrees))));
    }

    private static Bsdf seenFrom(double degrees, boolean entering, Material material) {
        Vertex vertex = new Vertex();
        vertex.normal.set(Triple.of(NORMAL));
        vertex.view.set(Triple.of(tilted(degrees)));
        vertex.tint.fill(1);
        vertex.entering = entering;
        return new Bsdfs(vertex).of(material);
    }

    private static Material white(double metallic, double roughness, double ior, double transmission, boolean thin) {
        return new Material.Pbr(Rgb.WHITE, metallic, roughness, ior, transmission, thin, Rgb.BLACK, Rgb.BLACK);
    }

    /** Fresnel's equations in their form with angles. */
    private static double fresnel(double angle, double ior) {
        double bent = Math.asin(Math.sin(angle) / ior);
        return (Math.pow(Math.sin(angle - bent) / Math.sin(angle + bent), 2)
                        + Math.pow(Math.tan(angle - bent) / Math.tan(angle + bent), 2))
                / 2;
    }

    static List<Material> spreading() {
        return List.of(
                SceneBuilder.CHALK,
                phong(0.3, 4, 0.2, 0.1, 1.5),
                pbr(AMBER, 1, 0.3, 0),
                pbr(AMBER, 1, 1, 0),
                pbr(AMBER, 0, 0, 0),
                pbr(AMBER, 0, 0.4, 0),
                pbr(AMBER, 0, 0.5, 1),
                pbr(AMBER, 0.3, 0.8, 0.6),
                white(0, 0.4, 1.5, 1, true));
    }

    @ParameterizedTest
    @MethodSource("spreading")
    void samplesFollowTheDensity(Material material) {
        for (Bsdf bsdf :
                List.of(seenFrom(0, true, material), seenFrom(75, true, material), seenFrom(40, false, material))) {
            double p = new ChiSquare(NORMAL, 180)
                    .test(
                            (random, chosen) -> {
                                float density =
                                        bsdf.sample(random.nextFloat(), random.nextFloat(), random.nextFloat(), chosen);
                                return density > 0 && density < Warp.EXACT;
                            },
                            bsdf::evaluate);
            assertThat(p).isGreaterThan(SIGNIFICANCE);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.2, 30, -33", "0.5, 60, -20", "0.9, 10, 70"})
    void aBlackDielectricReflectsAsGltfsFormulaSays(double roughness, double view, double light) {
        double width = Math.pow(roughness, 4);
        double toView = NORMAL.dot(tilted(view));
        double toLight = NORMAL.dot(tilted(light));
        double toFacet = NORMAL.dot(tilted((view + light) / 2));
        double distribution = width / (Math.PI * Math.pow(toFacet * toFacet * (width - 1) + 1, 2));
        double visibility = 0.5
                / (toLight * Math.sqrt(toView * toView * (1 - width) + width)
                        + toView * Math.sqrt(toLight * toLight * (1 - width) + width));
        double expected = distribution * visibility * fresnel(Math.toRadians(view - light) / 2, 1.5) * toLight;

        Bsdf bsdf = seenFrom(view, true, pbr(Rgb.BLACK, 0, roughness, 0));
        bsdf.evaluate(Triple.of(tilted(light)));
        assertThat((double) bsdf.value.y).isCloseTo(expected, withinPercentage(0.1));
    }

    @ParameterizedTest
    @CsvSource({"20, true", "80, true", "40, false"})
    void smoothGlassFollowsSnellAndFresnel(double degrees, boolean entering) {
        double ior = entering ? 1.5 : 1 / 1.5;
        float share = (float) fresnel(Math.toRadians(degrees), ior);
        double bent = Math.toDegrees(Math.asin(Math.sin(Math.toRadians(degrees)) / ior));
        Bsdf glass = seenFrom(degrees, entering, white(0, 0, 1.5, 1, false));

        glass.sample(0.5f, 0.5f, share - 1e-4f, direction);
        assertThat(direction.asVector().minus(tilted(-degrees)).length()).isLessThan(1e-5);
        glass.sample(0.5f, 0.5f, share + 1e-4f, direction);
        assertThat(direction.asVector().plus(tilted(bent)).length()).isLessThan(1e-5);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1.5, 0, false",
        "0, 1.5, 0, false",
        "0, 1.5, 1, false",
        "0, 1.5, 1, true",
        "0, 1, 1, false",
        "0, 1.01, 1, false",
        "0, 1.33, 1, false",
        "0.4, 2.42, 0.5, false"
    })
    void whiteKeepsAllLightAtAnyAngleAndRoughness(double metallic, double ior, double transmission, boolean thin) {
        int samples = 4181;
        Random random = new Random(1);
        for (double roughness : new double[] {0, 0.05, 0.15, 0.4, 0.7, 1}) {
            for (double degrees : new double[] {0, 41, 70, 87, -20, -42, -49, -80}) {
                Bsdf bsdf = seenFrom(degrees, degrees >= 0, white(metallic, roughness, ior, transmission, thin));
                double sum = 0;
                for (int sample = 0; sample < samples; sample++) {
                    float u = (sample + 0.5f) / samples;
                    sum += bsdf.sample(u, Warp.goldenStep(sample), random.nextFloat(), direction) > 0
                            ? bsdf.value.y
                            : 0;
                }
                assertThat(sum / samples)
                        .as("roughness %s at %s degrees", roughness, degrees)
                        .isCloseTo(1, within(0.01));
            }
        }
    }

    @Test
    void valuesAtTheEndsOfTheirRangesGiveFiniteLightAndUnitDirections() {
        Random random = new Random(2);
        for (int round = 0; round < 100_000; round++) {
            Material material = random.nextInt(4) == 0
                    ? phong(edge(random), 9 * edge(random), edge(random), edge(random), 1 + edge(random))
                    : new Material.Pbr(
                            new Rgb(edge(random), edge(random), 0),
                            edge(random),
                            edge(random),
                            1 + random.nextInt(3) * 0.5,
                            edge(random),
                            random.nextBoolean(),
                            Rgb.BLACK,
                            Rgb.BLACK);
            double degrees = 90 * edge(random);
            Bsdf bsdf = seenFrom(degrees, random.nextBoolean(), material);
            boolean sound = !(bsdf.sample(draw(random), draw(random), draw(random), direction) > 0)
                    || (isLight(bsdf.value) && Math.abs(direction.length() - 1) < 1e-3);
            Triple light = Triple.of(tilted(90 * random.nextInt(4) + degrees * random.nextInt(-1, 2)));
            sound &= !(bsdf.spreads() && bsdf.evaluate(light) > 0) || isLight(bsdf.value);
            assertThat(sound)
                    .as("round %s: %s at %s degrees", round, material, degrees)
                    .isTrue();
        }
    }

    private static double edge(Random random) {
        return new double[] {0, 1e-7, 1, random.nextDouble()}[random.nextInt(4)];
    }

    private static float draw(Random random) {
        return (float) Math.min(edge(random), 1 - 0x1p-23);
    }

    private static boolean isLight(Triple value) {
        return Math.min(value.x, Math.min(value.y, value.z)) >= 0 && Float.isFinite(value.mean());
    }
}
