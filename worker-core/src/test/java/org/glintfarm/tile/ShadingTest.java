package org.glintfarm.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.SceneBuilder;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The middle pixel of scenes that can be worked out by hand. The eye is at z = 5 and looks at the origin. */
class ShadingTest {
    private static final Shape WALL = new Shape.Plane(Vec3.ZERO, Vec3.Z);

    private static Tile middle(SceneBuilder scene) {
        return Stage.of(scene.size(1, 1).build()).render(new Region(0, 0, 1, 1), () -> false);
    }

    private static void assertRed(SceneBuilder scene, double expected) {
        assertThat((double) (middle(scene).pixels()[0] & 0xff)).isCloseTo(255 * expected, within(0.51));
    }

    private static Material glossy(Material.Highlight highlight) {
        return new Material.Phong(
                Rgb.grey(0.1), Rgb.grey(0.3), Rgb.grey(0.5), 3, highlight, Rgb.BLACK, Rgb.BLACK, 1, Rgb.grey(0.05));
    }

    @Test
    void addsEmissionAmbientDiffuseAndEitherHighlight() {
        Vec3 lamp = new Vec3(3, 0, 4);
        double halfAngle = Math.cos(Math.acos(0.8) / 2);
        assertRed(
                new SceneBuilder().add(WALL, glossy(Material.Highlight.PHONG)).lamp(lamp),
                0.15 + 0.7 * (0.3 * 0.8 + 0.5 * Math.pow(0.8, 3)));
        assertRed(
                new SceneBuilder().add(WALL, glossy(Material.Highlight.BLINN)).lamp(lamp),
                0.15 + 0.7 * (0.3 * 0.8 + 0.5 * Math.pow(halfAngle, 3)));
    }

    @Test
    void onlyTheFrontEmitsAlsoInAMirrorImage() {
        Material glowing = new Material.Matte(Rgb.BLACK, Rgb.grey(0.4));
        Shape facing = new Shape.Facets(List.of(new Vec3(-1, -1, 0), new Vec3(1, -1, 0), Vec3.Y));
        assertRed(new SceneBuilder().add(facing, Transform.scale(new Vec3(-1, 1, 1)), glowing), 0.4);
        assertRed(new SceneBuilder().add(facing, Transform.scale(new Vec3(1, 1, -1)), glowing), 0);
    }

    @Test
    void lightFallsOffWithTheSquareOfDistanceIfAsked() {
        Light lamp = new Light.Point(new Vec3(0, 3, 4), Rgb.grey(20), Light.Falloff.INVERSE_SQUARE);
        assertRed(new SceneBuilder().add(WALL, SceneBuilder.CHALK).light(lamp), 0.8 * 0.8 * 20 / 25);
    }

    @Test
    void aGlassBallDimsADirectionalLightTwice() {
        assertRed(
                new SceneBuilder()
                        .add(WALL, SceneBuilder.CHALK)
                        .add(new Shape.Sphere(new Vec3(30, 0, 40), 1), SceneBuilder.GLASS)
                        .light(new Light.Directional(new Vec3(-3, 0, -4), Rgb.WHITE, 0)),
                0.8 * 0.8 * (0.8 * 0.8));
    }

    @Test
    void aParticlesColourTintsItsMaterial() {
        Particles red = new Particles(new float[] {0, 0, 0, 1}, new float[] {0.5f, 0, 0});
        assertRed(new SceneBuilder().add(red, SceneBuilder.CHALK).lamp(new Vec3(0, 0, 9)), 0.5 * 0.8 * 0.7);
    }

    @Test
    void trappedLightIsReflected() {
        Shape leavingGlass = new Shape.Plane(Vec3.ZERO, new Vec3(0, 2, -1));
        SceneBuilder scene = new SceneBuilder().add(leavingGlass, SceneBuilder.GLASS);
        assertRed(scene, (0.1 + 0.8) * 0.1);
        assertThat(middle(scene).rays()).isEqualTo(new RayCounts(1, 1, 0, 1, 0));
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0", "7, 0, 7", "50, 0.125, 3", "50, 0.13, 2"})
    void stopsBetweenMirrorsAtTheDepthOrWhenFaint(int maxBounces, double minContribution, int reflections) {
        Material halfMirror = SceneBuilder.phong(0, 0, 0.5, 0, 1);
        SceneBuilder scene = new SceneBuilder()
                .add(WALL, halfMirror)
                .add(WALL, Transform.translation(new Vec3(0, 0, 9)), halfMirror)
                .tracing(Sampler.CENTER, maxBounces, minContribution);
        assertThat(middle(scene).rays().reflection()).isEqualTo(reflections);
    }
}
