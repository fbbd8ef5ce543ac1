package org.glintfarm.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.glintfarm.scene.SceneBuilder.CHALK;
import static org.glintfarm.scene.SceneBuilder.glowing;
import static org.glintfarm.scene.Tracing.Method.PATH;
import static org.glintfarm.scene.Tracing.Method.WHITTED;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.glintfarm.light.Strategy;
import org.glintfarm.scene.Cover;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Fixtures;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Mapping;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Pass;
import org.glintfarm.scene.RandomShapes;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneBuilder;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Sky;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Texture;
import org.glintfarm.scene.Tracing;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CoverTest {
    private static final Material SOOT = glowing(0);
    private static final Cover ONE_SIDED = new Cover(Cover.Mode.SOLID, 1, 0, true);

    static Material blended(Material plain, double opacity) {
        return covered(plain, new Cover(Cover.Mode.BLEND, opacity, 0, false));
    }

    private static Material covered(Material plain, Cover cover) {
        return Material.Textured.of(plain, List.of(), cover);
    }

    static Transform at(double height) {
        return Transform.scale(new Vec3(4, 1, 4)).then(Transform.translation(new Vec3(0, height, 0)));
    }

    /** Looks nearly straight up at the fronts of panels, under a white sky. Paths may not bounce. */
    static SceneBuilder lookingUp(Tracing.Method method) {
        SceneBuilder scene = new SceneBuilder()
                .size(9, 9)
                .view(Vec3.ZERO, new Vec3(0, 1, 1e-3))
                .sky(Sky.of(Rgb.WHITE));
        return method == PATH ? scene.sobol(PATH, 256, 0) : scene.tracing(Sampler.CENTER, 0, 0);
    }

    /** Looks closely at a floor that would be 0.8 bright under the open sun. */
    static SceneBuilder sunlitFloor(Tracing.Method method) {
        return sunlitFloor(method, 0);
    }

    static SceneBuilder sunlitFloor(Tracing.Method method, double sunAngle) {
        return new SceneBuilder()
                .size(4, 4)
                .view(new Vec3(0, 0.01, 0.01), Vec3.ZERO)
                .sobol(method, 4, 0)
                .sky(Sky.of(Rgb.BLACK))
                .light(new Light.Directional(new Vec3(0, -1, 0), Rgb.WHITE, sunAngle))
                .add(new Shape.Plane(Vec3.ZERO, Vec3.Y), CHALK);
    }

    /** Holes, veils, hidden backs, panes and a shadow catcher, over and among each other. */
    static SceneBuilder thicket() {
        RandomShapes random = new RandomShapes(3);
        List<Material> materials = List.of(
                chequered(CHALK, Cover.Mode.MASK),
                chequered(SceneBuilder.MIRROR, Cover.Mode.BLEND),
                chequered(glowing(1), Cover.Mode.BLEND),
                covered(CHALK, ONE_SIDED),
                PaneTest.pane(0.8));
        SceneBuilder scene = new SceneBuilder()
                .view(new Vec3(0, 3, 5), Vec3.ZERO)
                .lamp(new Vec3(2, 6, 1))
                .add(new Shape.Plane(new Vec3(0, -1.5, 0), Vec3.Y), new Material.ShadowCatcher(Rgb.grey(0.5)));
        Shape leaf = fading(true);
        for (int object = 0; object < 15; object++) {
            Shape shape = object % 3 == 0 ? new Shape.Sphere(Vec3.ZERO, 0.5) : leaf;
            scene.add(shape, Transform.translation(random.point(1.4)), materials.get(object % 5));
        }
        return scene;
    }

    /** A panel of side 8 has enough triangles to be an instance, and the middle rays run along their edges. */
    @ParameterizedTest
    @CsvSource({"WHITTED, 1, 1e-5", "WHITTED, 8, 1e-5", "PATH, 1, 0.01", "PATH, 8, 0.01"})
    void everyPixelIsTheSumOverAHundredLayers(Tracing.Method method, int side, double tolerance) {
        SceneBuilder scene = lookingUp(method);
        Shape panel = Fixtures.panel(side);
        double light = 0;
        double clear = 1;
        for (int layer = 0; layer < 100; layer++) {
            double opacity = 0.01 * (layer % 3);
            scene.add(panel, at(1 + 0.01 * layer), blended(glowing(layer / 100.0), opacity));
            light += clear * opacity * layer / 100;
            clear *= 1 - opacity;
        }
        Channels cutOut = Channels.alpha(scene.build());
        for (int pixel = 0; pixel < 81; pixel++) {
            assertThat(cutOut.all(0)[pixel]).isCloseTo(light, within(tolerance));
            assertThat(cutOut.all(3)[pixel]).isCloseTo(1 - clear, within(tolerance));
        }
        assertThat(Radiance.of(scene.build()).mean()).isCloseTo(light + clear, within(tolerance));
    }

    @ParameterizedTest
    @EnumSource(names = {"WHITTED", "PATH"})
    void shadowsMultiplyAndABallCountsTwice(Tracing.Method method) {
        SceneBuilder scene = sunlitFloor(method).add(new Shape.Sphere(new Vec3(0, 5, 0), 1), blended(SOOT, 0.5));
        for (int layer = 0; layer < 40; layer++) {
            scene.add(Fixtures.panel(8), at(1 + 0.01 * layer), blended(SOOT, 0.02));
        }
        assertThat(Radiance.of(scene.build()).mean()).isCloseTo(0.8 * 0.25 * Math.pow(0.98, 40), within(1e-5));
    }

    @ParameterizedTest
    @CsvSource({"WHITTED, 0.49, 1", "WHITTED, 0.5, 0", "PATH, 0.49, 1", "PATH, 0.5, 0"})
    void aMaskKeepsWhatReachesItsCutoff(Tracing.Method method, double opacity, double through) {
        Material mask = covered(SOOT, new Cover(Cover.Mode.MASK, opacity, 0.5, false));
        assertThat(Radiance.of(lookingUp(method)
                                .add(Fixtures.panel(8), at(1), mask)
                                .build())
                        .mean())
                .isEqualTo(through);
        assertThat(Radiance.of(sunlitFloor(method)
                                .add(Fixtures.panel(8), at(1), mask)
                                .build())
                        .mean())
                .isCloseTo(0.8 * through, within(1e-5));
    }

    /** A square from -1 to 1 that faces down, in 128 triangles. Opacity and u grow with x from 0 to 1. */
    static Mesh fading(boolean byVertex) {
        List<Vec3> corners = ((Shape.Facets) Fixtures.panel(8)).corners();
        float[] positions = new float[3 * corners.size()];
        float[] coordinates = new float[2 * corners.size()];
        float[] opacities = new float[corners.size()];
        for (int corner = 0; corner < corners.size(); corner++) {
            corners.get(corner).into(positions, 3 * corner);
            opacities[corner] = (positions[3 * corner] + 1) / 2;
            coordinates[2 * corner] = opacities[corner];
            coordinates[2 * corner + 1] = (positions[3 * corner + 2] + 1) / 2;
        }
        Mapping mapping = new Mapping(List.of(coordinates), new float[0], byVertex ? opacities : new float[0]);
        return new Mesh(positions, IntStream.range(0, corners.size()).toArray(), new float[0], new float[0], mapping);
    }

    /** Opaque where u and v are both below a half or both above, and 0.25 elsewhere. */
    static Material chequered(Material plain, Cover.Mode mode) {
        Texture squares = Texture.of(new Texture.Checker(Rgb.WHITE, Rgb.grey(0.25)), Encoding.LINEAR);
        return Material.Textured.of(
                plain,
                List.of(new Slot.Use(Slot.OPACITY, squares, Slot.Channel.ALL, 1)),
                new Cover(mode, 1, 0.5, false));
    }

    @ParameterizedTest
    @EnumSource(names = {"WHITTED", "PATH"})
    void factorTextureAndVerticesMultiplyWhereverTheMeshIsPut(Tracing.Method method) {
        Random random = new Random(1);
        for (int round = 0; round < 12; round++) {
            double x = (round % 2 - 0.5) * random.nextDouble(0.2, 1.8);
            double z = (round / 2 % 2 - 0.5) * random.nextDouble(0.2, 1.8);
            Transform overhead = Transform.translation(new Vec3(-x, 0, -z))
                    .then(Transform.scale(new Vec3(round % 3 == 0 ? -50 : 30, 1, 40)))
                    .then(at(1));
            Scene scene = sunlitFloor(method)
                    .add(fading(true), overhead, chequered(SOOT, Cover.Mode.BLEND))
                    .add(fading(true), overhead.then(Transform.translation(Vec3.Y)), blended(SOOT, 0.5))
                    .build();
            double fade = (x + 1) / 2;
            assertThat(Radiance.of(scene).mean())
                    .isCloseTo(0.8 * (1 - fade * (x * z > 0 ? 1 : 0.25)) * (1 - fade / 2), within(1e-3));
        }
    }

    @Test
    void passesAverageTheLayersOrTakeTheOneThatCoversHalf() {
        Scene scene = lookingUp(PATH)
                .add(Fixtures.panel(1), at(1), blended(CHALK, 0.25))
                .add(Fixtures.panel(1), at(2), blended(SOOT, 0.5))
                .add(Fixtures.panel(1), at(3), CHALK)
                .build();
        Channels passes = Channels.passes(scene, List.of(Pass.OBJECT_ID, Pass.DEPTH, Pass.ALBEDO));
        assertThat(passes.all(3)).containsOnly(2);
        assertThat(passes.mean(4)).isCloseTo(2, within(0.01));
        assertThat(passes.mean(5)).isCloseTo(0.8 * (0.25 + 0.75 * 0.5), within(0.01));
    }

    @ParameterizedTest
    @EnumSource(names = {"WHITTED", "PATH"})
    void onlyTheCameraSeesThroughAHiddenBack(Tracing.Method method) {
        Transform turned = Transform.scale(new Vec3(1, -1, 1));
        SceneBuilder scene = lookingUp(method)
                .add(Fixtures.panel(8), turned.then(at(1)), covered(SOOT, ONE_SIDED))
                .add(Fixtures.panel(1), at(1.5), blended(SOOT, 0.5))
                .add(Fixtures.panel(1), turned.then(at(2)), covered(SOOT, ONE_SIDED))
                .add(Fixtures.panel(8), at(3), covered(glowing(0.5), ONE_SIDED));
        assertThat(Radiance.of(scene.build()).mean()).isCloseTo(0.25, within(1e-5));

        SceneBuilder shaded = sunlitFloor(method).add(Fixtures.panel(1), turned.then(at(1)), covered(SOOT, ONE_SIDED));
        assertThat(Radiance.of(shaded.build()).mean()).isZero();
    }

    @Test
    void aClearSolidKeepsItsBack() {
        Scene inside = lookingUp(WHITTED)
                .add(new Shape.Sphere(Vec3.ZERO, 1), covered(SceneBuilder.pbr(Rgb.WHITE, 0, 0, 1), ONE_SIDED))
                .build();
        assertThat(Channels.alpha(inside).all(3)).containsOnly(1);
    }

    /** Seen from under its middle, half of a chequered lamp is opaque, and the other half a quarter so. */
    @ParameterizedTest
    @CsvSource({"LIGHTS, MASK, 0.5", "MATERIALS, MASK, 0.5", "BOTH, MASK, 0.5", "BOTH, BLEND, 0.625"})
    void anEmitterShinesOnlyAsFarAsItIsThere(Strategy strategy, Cover.Mode mode, double share) {
        Function<Material, Scene> under = lamp -> new SceneBuilder()
                .size(4, 4)
                .view(new Vec3(0, 0.01, 0.01), Vec3.ZERO)
                .sobol(PATH, 2048, 0)
                .sky(Sky.of(Rgb.BLACK))
                .add(new Shape.Plane(Vec3.ZERO, Vec3.Y), CHALK)
                .add(fading(false), at(3), lamp)
                .build();
        assertThat(Radiance.of(under.apply(chequered(glowing(1), mode)), strategy)
                        .mean())
                .isCloseTo(share * Radiance.of(under.apply(glowing(1))).mean(), withinPercentage(1.5));
    }

    /** Under the middle of a glowing ball, a floor gets the square of radius over distance. */
    @ParameterizedTest
    @EnumSource
    void everyStrategyFindsALampThroughVeilsWithoutABounce(Strategy strategy) {
        Scene scene = new SceneBuilder()
                .size(4, 4)
                .view(new Vec3(0, 0.01, 0.01), Vec3.ZERO)
                .sobol(PATH, 4096, 0)
                .sky(Sky.of(Rgb.BLACK))
                .add(new Shape.Plane(Vec3.ZERO, Vec3.Y), CHALK)
                .add(Fixtures.panel(1), at(0.5), blended(SOOT, 0.5))
                .add(Fixtures.panel(8), at(0.7), blended(SOOT, 0.2))
                .add(new Shape.Sphere(new Vec3(0, 2, 0), 1), glowing(1))
                .build();
        assertThat(Radiance.of(scene, strategy).mean()).isCloseTo(0.8 * 0.25 * 0.5 * 0.8, withinPercentage(1.5));
    }
}
