package org.glintfarm.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.glintfarm.light.Strategy;
import org.glintfarm.scene.Fixtures;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneBuilder;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Sky;
import org.glintfarm.scene.Tracing;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GlowingBackTest {
    private static final Material LAMP = new Material.Matte(Rgb.BLACK, Rgb.WHITE);
    private static final Transform FACING_DOWN = Transform.translation(Vec3.Y.times(2));
    private static final Transform FACING_UP =
            Transform.scale(new Vec3(1, -1, 1)).then(FACING_DOWN);

    private static SceneBuilder dark(Tracing.Method method) {
        return new SceneBuilder().size(8, 8).sky(Sky.of(Rgb.BLACK)).sobol(method, 512, 0);
    }

    private static SceneBuilder floor(Tracing.Method method) {
        return dark(method)
                .view(new Vec3(0, 0.5, 0.2), Vec3.ZERO)
                .add(new Shape.Plane(Vec3.ZERO, Vec3.Y), new Material.Matte(Rgb.grey(0.5), Rgb.BLACK));
    }

    private static double mean(SceneBuilder scene) {
        return Radiance.of(scene.build()).mean();
    }

    @ParameterizedTest
    @EnumSource
    void theCameraSeesABackGlowOnlyIfAsked(Tracing.Method method) {
        Shape around = new Shape.Sphere(Vec3.ZERO, 100);
        assertThat(mean(dark(method).add(around, LAMP.glowingBehind()))).isCloseTo(1, withinPercentage(0.01));
        assertThat(mean(dark(method).add(around, LAMP))).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void eitherSideOfAPanelLightsAsItsFrontAloneDoes(Strategy strategy) {
        Shape panel = Fixtures.panel(3);
        double expected = mean(floor(Tracing.Method.PATH).add(panel, FACING_DOWN, LAMP));
        assertThat(mean(floor(Tracing.Method.PATH).add(panel, FACING_UP, LAMP))).isZero();
        for (Transform placed : List.of(FACING_DOWN, FACING_UP)) {
            Scene scene = floor(Tracing.Method.PATH)
                    .add(panel, placed, LAMP.glowingBehind())
                    .build();
            assertThat(Radiance.of(scene, strategy).mean()).isPositive().isCloseTo(expected, withinPercentage(2));
        }
    }

    @ParameterizedTest
    @EnumSource
    void theInsideOfABallLightsAsAnEvenSkyDoes(Strategy strategy) {
        Scene scene = floor(Tracing.Method.PATH)
                .add(new Shape.Sphere(Vec3.ZERO, 9), LAMP.glowingBehind())
                .build();
        assertThat(Radiance.of(scene, strategy).mean()).isCloseTo(0.5, withinPercentage(1));
    }

    @ParameterizedTest
    @EnumSource(names = {"PATH", "PREVIEW"})
    void aSheetsBackLightsTheFloorAndASolidsInsideDoesNot(Tracing.Method method) {
        Shape panel = Fixtures.panel(1);
        assertThat(mean(floor(method).add(panel, FACING_UP, LAMP.glowingBehind())))
                .isPositive()
                .isCloseTo(mean(floor(method).add(panel, FACING_DOWN, LAMP)), withinPercentage(5));
        Vec3 o = Vec3.ZERO;
        Shape solid = new Shape.Facets(
                List.of(o, Vec3.Y, Vec3.X, o, Vec3.X, Vec3.Z, o, Vec3.Z, Vec3.Y, Vec3.X, Vec3.Y, Vec3.Z));
        assertThat(mean(floor(method).add(solid, FACING_DOWN, LAMP.glowingBehind())))
                .isPositive()
                .isEqualTo(mean(floor(method).add(solid, FACING_DOWN, LAMP)));
    }
}
