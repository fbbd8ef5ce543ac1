package org.glintfarm.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.glintfarm.scene.Light.Falloff.INVERSE_SQUARE;
import static org.glintfarm.scene.SceneBuilder.glowing;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.glintfarm.scene.Fixtures;
import org.glintfarm.scene.Image;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.RandomShapes;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.SceneBuilder;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Sky;
import org.glintfarm.scene.Tracing.Method;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each kind of light on one spot of a white floor, against the closed form of its irradiance over π. */
class IrradianceTest {
    private static final Material WHITE = new Material.Matte(Rgb.WHITE, Rgb.BLACK);
    private static final Shape FLOOR = new Shape.Plane(Vec3.ZERO, Vec3.Y);
    private static final Transform RAISED = Transform.translation(new Vec3(0, 2, 0));

    /** Five units away, at a cosine of 0.8. */
    private static final Vec3 ASIDE = new Vec3(3, 4, 0);

    private static SceneBuilder on(Shape floor) {
        return new SceneBuilder()
                .size(8, 8)
                .view(new Vec3(0, 0.01, 0.001), Vec3.ZERO)
                .sky(Sky.of(Rgb.BLACK))
                .add(floor, WHITE);
    }

    static List<Arguments> lights() {
        double panel = 4 / Math.PI * Math.atan(1 / Math.sqrt(5)) / Math.sqrt(5);
        Shape bulb = new Shape.Sphere(Vec3.ZERO, 0.1);
        // From below, a spheroid with half-axes a, b, a at height h fills a cone with tan² = a² / (h² - b²).
        Transform flattened = Transform.scale(new Vec3(2, 1.4, 2)).then(RAISED);
        double edge = (0.8 - Math.cos(Math.toRadians(60))) / (Math.cos(Math.toRadians(10)) - 0.5);
        // A white row over a black one, which blend to a ramp from 45 degrees above the horizon.
        float[] rows = new float[2 * 3 * 2500];
        Arrays.fill(rows, 0, rows.length / 2, 1);
        Sky halfLit = new Sky(Rgb.WHITE, new Image(2500, 2, rows), 0);
        return List.of(
                argumentSet("point", on(FLOOR).light(new Light.Point(ASIDE, Rgb.WHITE, INVERSE_SQUARE)), 0.8 / 25),
                argumentSet("point without falloff", on(FLOOR).lamp(ASIDE), 0.7 * 0.8),
                argumentSet(
                        "edge of a spot",
                        on(FLOOR).light(new Light.Spot(ASIDE, Vec3.Y.times(-1), 10, 60, Rgb.WHITE, INVERSE_SQUARE)),
                        edge * edge * 0.8 / 25),
                argumentSet("sun", on(FLOOR).light(new Light.Directional(ASIDE.times(-1), Rgb.WHITE, 0)), 0.8),
                argumentSet("wide sun", on(FLOOR).light(new Light.Directional(ASIDE.times(-1), Rgb.WHITE, 40)), 0.8),
                argumentSet("sky map", on(FLOOR).sky(halfLit), 0.75 + 1 / (2 * Math.PI)),
                argumentSet("sphere", on(FLOOR).add(new Shape.Sphere(ASIDE, 1), glowing(1)), 0.8 / 25),
                argumentSet("spheroid", on(FLOOR).add(bulb, flattened, glowing(1)), 0.04 / (0.04 + 4 - 0.14 * 0.14)),
                argumentSet("square", on(FLOOR).add(Fixtures.panel(1), RAISED, glowing(1)), panel),
                argumentSet("finely cut square", on(FLOOR).add(Fixtures.panel(64), RAISED, glowing(1)), panel),
                argumentSet(
                        "meshed sphere",
                        on(FLOOR).add(new RandomShapes(1).ball(48, 0), Transform.translation(ASIDE), glowing(1)),
                        0.8 / 25),
                argumentSet(
                        "sphere over a huge sphere",
                        on(new Shape.Sphere(new Vec3(0, -1000, 0), 1000)).add(bulb, RAISED, glowing(1)),
                        0.01 / 4));
    }

    @ParameterizedTest
    @MethodSource("lights")
    void pathsGiveTheClosedFormWithLittleNoise(SceneBuilder scene, double expected) {
        Radiance picture = Radiance.of(scene.sobol(Method.PATH, 512, 2).build());
        assertThat(picture.mean()).isCloseTo(expected, withinPercentage(0.5));
        assertThat(picture.unevenness()).isLessThan(0.03);
    }

    @ParameterizedTest
    @MethodSource("lights")
    void thePreviewComesClose(SceneBuilder scene, double expected) {
        assertThat(Radiance.of(scene.sobol(Method.PREVIEW, 1, 2).build()).mean())
                .isCloseTo(expected, withinPercentage(30));
    }

    @ParameterizedTest
    @MethodSource("lights")
    void withoutShadowsNothingBlocksTheLight(SceneBuilder scene, double expected) {
        scene.add(new Shape.Sphere(Vec3.ZERO, 0.5), new Material.Matte(Rgb.BLACK, Rgb.BLACK));
        assertThat(Radiance.of(scene.sobol(Method.PATH, 16, 2).build()).mean()).isZero();
        assertThat(Radiance.of(scene.sobol(Method.PATH, 512, 2, false).build()).mean())
                .isCloseTo(expected, withinPercentage(1));
    }

    @Test
    void onlyASunWithASizeShinesThroughSolidGlass() {
        Material solid = new Material.Pbr(Rgb.WHITE, 0, 0, 1, 1, false, Rgb.BLACK, Rgb.BLACK);
        DoubleUnaryOperator floorUnder = angle -> Radiance.of(on(FLOOR)
                        .add(new Shape.Plane(Vec3.Y, Vec3.Y), solid)
                        .light(new Light.Directional(ASIDE.times(-1), Rgb.WHITE, angle))
                        .sobol(Method.PATH, 1024, 2)
                        .build())
                .mean();
        assertThat(floorUnder.applyAsDouble(40)).isCloseTo(0.8, withinPercentage(2));
        assertThat(floorUnder.applyAsDouble(0)).isZero();
    }

    @Test
    void theCameraDoesNotSeeTheSun() {
        SceneBuilder scene = new SceneBuilder()
                .sky(Sky.of(Rgb.BLACK))
                .light(new Light.Directional(Vec3.Z, Rgb.WHITE, 20))
                .sobol(Method.PATH, 1, 2);
        assertThat(Radiance.of(scene.build()).mean()).isZero();
    }
}
