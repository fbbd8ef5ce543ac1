package org.glintfarm.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.glintfarm.scene.SceneBuilder.glowing;
import static org.glintfarm.scene.SceneBuilder.pbr;
import static org.glintfarm.scene.Tracing.Method.PATH;

import java.util.List;
import java.util.Random;
import org.glintfarm.light.Strategy;
import org.glintfarm.scene.Fixtures;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.RandomShapes;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneBuilder;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Sky;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathTracingTest {
    private static final Rgb AMBER = new Rgb(0.9, 0.6, 0.2);

    /** Every kind of material under every kind of light, each large enough for a path to run into. */
    static SceneBuilder showroom() {
        Transform stretched = Transform.scale(new Vec3(1.5, 0.5, 1)).then(Transform.translation(new Vec3(0, 3, -3)));
        return new SceneBuilder()
                .view(new Vec3(0, 4, 4), Vec3.ZERO)
                .sky(Fixtures.mottledSky(16, 8, 20))
                .light(new Light.Directional(new Vec3(1, -2, -1), AMBER, 40))
                .light(new Light.Spot(new Vec3(2, 5, 2), new Vec3(-1, -3, -1), 10, 30, AMBER, Light.Falloff.NONE))
                .add(new Shape.Plane(Vec3.ZERO, Vec3.Y), pbr(Rgb.grey(0.6), 0, 0.5, 0))
                .add(Fixtures.panel(8), Transform.translation(new Vec3(0, 4.5, 0)), glowing(8))
                .add(new Shape.Sphere(new Vec3(-3.5, 2, 0), 1), glowing(5))
                .add(new Shape.Sphere(Vec3.ZERO, 1), stretched, glowing(5))
                .add(new Shape.Cone(new Vec3(3, 1, -1), new Vec3(3, 2, 2), 0.5, 0.2), glowing(6))
                .add(new Shape.Sphere(new Vec3(-1, 0.7, -1), 0.7), pbr(AMBER, 1, 0.5, 0))
                .add(
                        new Shape.Sphere(new Vec3(1, 0.7, -1), 0.7),
                        new Material.Pbr(Rgb.WHITE, 0, 0.7, 1.5, 1, false, AMBER, Rgb.grey(0.5)))
                .add(new Shape.Sphere(new Vec3(-1, 0.5, 1), 0.5), SceneBuilder.GLASS)
                .add(new Shape.Sphere(new Vec3(0, 0.3, 0), 0.3), SceneBuilder.CHALK)
                .add(
                        Fixtures.panel(1),
                        Transform.translation(new Vec3(1.3, 0.4, 1.3)),
                        new Material.Pbr(AMBER, 0, 0.6, 1.5, 1, true, Rgb.BLACK, Rgb.BLACK));
    }

    @ParameterizedTest
    @EnumSource(names = {"LIGHTS", "MATERIALS"})
    void eitherStrategyAloneConvergesToThePictureOfBoth(Strategy strategy) {
        Scene scene = showroom().size(16, 16).sobol(PATH, 4096, 4).build();
        Radiance both = Radiance.of(scene);
        Radiance alone = Radiance.of(scene, strategy);
        assertThat(alone.rgb()).isNotEqualTo(both.rgb());
        assertThat(alone.mean()).isCloseTo(both.mean(), withinPercentage(0.5));
        for (int patch = 0; patch < 16; patch++) {
            Region region = new Region(patch % 4 * 4, patch / 4 * 4, 4, 4);
            assertThat(alone.mean(region)).as("%s", region).isCloseTo(both.mean(region), withinPercentage(2));
        }
    }

    /** The film counts NaN as black, so one in a source's density or the tree's bounds would darken the picture. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void sourcesThatGiveNoLightChangeNothing(int seed) {
        Random random = new Random(seed);
        RandomShapes shapes = new RandomShapes(seed);
        SceneBuilder scene = showroom().size(16, 16).sobol(PATH, 256, 3);
        double before = Radiance.of(scene.build()).mean();
        for (int round = 0; round < 6; round++) {
            Vec3 place = random.nextBoolean() ? Vec3.ZERO : shapes.point(2);
            Shape shape = List.of(
                            new Shape.Facets(List.of(place, place, place)),
                            new Shape.Facets(List.of(place, place.plus(Vec3.X), place.plus(Vec3.X.times(2)))),
                            new Shape.Sphere(place, 1e-12),
                            new Shape.Sphere(new Vec3(1e12, 1e12, 0), 1),
                            new Shape.Cone(place, place.plus(Vec3.Y), 1e-20, 0),
                            new Particles(new float[8], new float[0]))
                    .get(random.nextInt(6));
            scene.add(shape, Transform.scale(new Vec3(1, random.nextBoolean() ? 1 : 1e-6, 1)), glowing(1));
            scene.light(List.<Light>of(
                            new Light.Point(place, Rgb.BLACK, Light.Falloff.INVERSE_SQUARE),
                            new Light.Point(place, Rgb.grey(1e-30), Light.Falloff.NONE),
                            new Light.Spot(place, Vec3.Y, 0, 0, Rgb.WHITE, Light.Falloff.INVERSE_SQUARE),
                            new Light.Directional(Vec3.X, Rgb.BLACK, 180),
                            new Light.Directional(Vec3.X, Rgb.grey(1e-30), 1e-9))
                    .get(random.nextInt(5)));
        }
        assertThat(Radiance.of(scene.build()).mean()).isCloseTo(before, withinPercentage(1));
    }

    @Test
    void aSmallSunLeavesNoFirefliesOnACoarseMesh() {
        Scene scene = new SceneBuilder()
                .size(32, 32)
                .view(new Vec3(0, 0, 3), Vec3.ZERO)
                .sobol(PATH, 256, 0)
                .sky(Sky.of(Rgb.BLACK))
                .light(new Light.Directional(new Vec3(1, -0.2, 0), Rgb.WHITE, 4))
                .add(new RandomShapes(1).ball(4, 0), SceneBuilder.CHALK)
                .build();
        Radiance picture = Radiance.of(scene);
        assertThat(picture.mean()).isGreaterThan(0.02);
        assertThat(picture.brightest()).isLessThan(0.81);
    }
}
