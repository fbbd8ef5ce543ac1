package org.glintfarm.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.glintfarm.scene.Tracing.Method.PATH;
import static org.glintfarm.scene.Tracing.Method.WHITTED;

import java.util.List;
import org.glintfarm.scene.Fixtures;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Pass;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.SceneBuilder;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Sky;
import org.glintfarm.scene.Tracing;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShadowCatcherTest {
    private static final Shape FLOOR = new Shape.Plane(Vec3.ZERO, Vec3.Y);
    private static final Material CATCHER = new Material.ShadowCatcher(Rgb.grey(0.5));
    private static final Shape BALL = new Shape.Sphere(new Vec3(0, 2, 0), 1);
    private static final Light NOON = new Light.Directional(new Vec3(0, -1, 0), Rgb.grey(0.6), 0);

    /** Looks closely at the floor under the ball, which hides a quarter of the sky's light from there. */
    private static SceneBuilder underBall(Tracing.Method method) {
        return new SceneBuilder()
                .size(4, 4)
                .view(new Vec3(0, 0.01, 0.01), Vec3.ZERO)
                .sobol(method, 256, 3)
                .sky(Sky.of(Rgb.grey(0.4)))
                .add(FLOOR, CATCHER)
                .add(BALL, SceneBuilder.CHALK);
    }

    @ParameterizedTest
    @EnumSource
    void anEmptyFloorIsExactlyTheBackgroundUnderEveryLight(Tracing.Method method) {
        SceneBuilder scene = new SceneBuilder()
                .size(16, 16)
                .view(new Vec3(0, 1, 5), Vec3.ZERO)
                .sobol(method, 3, 3)
                .sky(Fixtures.mottledSky(16, 8, 50))
                .light(new Light.Directional(new Vec3(1, -1, 0), Rgb.WHITE, 10))
                .lamp(new Vec3(1, 2, 3));
        Radiance bare = Radiance.of(scene.build());
        assertThat(Radiance.of(scene.add(FLOOR, CATCHER).build()).rgb()).isEqualTo(bare.rgb());
    }

    @Test
    void aBallHidesItsShareOfTheSkyAndAllOfTheSun() {
        assertThat(Radiance.of(underBall(PATH).build()).mean()).isCloseTo(0.4 * 0.75, within(0.002));
        assertThat(Radiance.of(underBall(PATH).light(NOON).build()).mean())
                .isCloseTo(0.4 * (0.4 * 0.75) / (0.4 + 0.6), within(0.002));
    }

    @Test
    void aMapGivesTheShadeThatAMatteFloorShows() {
        Sky sky = Fixtures.mottledSky(16, 8, 30);
        SceneBuilder matte = new SceneBuilder()
                .size(4, 4)
                .view(new Vec3(0, 0.01, 0.01), Vec3.ZERO)
                .sobol(PATH, 1024, 0)
                .sky(sky)
                .add(FLOOR, SceneBuilder.CHALK);
        double open = Radiance.of(matte.build()).mean();
        double shaded = Radiance.of(matte.add(BALL, SceneBuilder.CHALK).build()).mean();
        assertThat(Channels.alpha(underBall(PATH).sky(sky).build()).mean(3)).isCloseTo(1 - shaded / open, within(0.01));
    }

    @Test
    void underWhittedAnEvenSkyFillsTheShadow() {
        assertThat(Radiance.of(underBall(WHITTED).light(NOON).build()).mean())
                .isCloseTo(0.4 * 0.4 / (0.4 + 0.6), within(1e-5));
    }

    @ParameterizedTest
    @EnumSource(names = {"WHITTED", "PATH"})
    void onATransparentFilmTheShadowIsBlackAndInAlpha(Tracing.Method method) {
        Channels picture = Channels.alpha(underBall(method).light(NOON).build());
        assertThat(picture.mean(0)).isZero();
        assertThat(picture.mean(3)).isCloseTo(method == PATH ? 0.7 : 0.6, within(0.005));
    }

    @Test
    void passesShowNoFloor() {
        assertThat(Channels.passes(underBall(PATH).build(), List.of(Pass.ALBEDO))
                        .mean(3))
                .isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"WHITTED", "PATH"})
    void fromBelowItIsNotThere(Tracing.Method method) {
        SceneBuilder scene = new SceneBuilder()
                .size(8, 8)
                .view(new Vec3(0, -0.5, 3), new Vec3(0, -0.5, 0))
                .sobol(method, 4, 2)
                .sky(Sky.of(Rgb.BLACK))
                .light(NOON)
                .add(Fixtures.panel(1), Transform.translation(new Vec3(0, -1.1, 0.5)), SceneBuilder.CHALK)
                .add(Fixtures.panel(1), Transform.translation(new Vec3(0, 0.5, -2.1)), SceneBuilder.glowing(1));
        Radiance bare = Radiance.of(scene.build());
        assertThat(bare.mean(new Region(0, 0, 8, 4))).as("the lamp above").isPositive();
        assertThat(bare.mean(new Region(0, 6, 8, 2)))
                .as("the sunlit panel below")
                .isPositive();
        assertThat(Radiance.of(scene.add(FLOOR, CATCHER).build()).rgb()).isEqualTo(bare.rgb());
    }
}
