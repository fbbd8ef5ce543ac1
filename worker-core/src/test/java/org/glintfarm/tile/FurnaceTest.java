package org.glintfarm.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.glintfarm.scene.SceneBuilder.pbr;
import static org.glintfarm.scene.Tracing.Method.PATH;

import java.util.List;
import org.glintfarm.scene.Fixtures;
import org.glintfarm.scene.Image;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.RandomShapes;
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
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where light is the same from all sides, what absorbs none of it cannot be seen. */
class FurnaceTest {
    private static final Shape BALL = new Shape.Sphere(Vec3.ZERO, 1);
    private static final Sky EVEN = Sky.of(Rgb.WHITE);
    private static final Sky EVEN_MAP = new Sky(Rgb.grey(0.5), new Image(2, 1, new float[] {2, 2, 2, 2, 2, 2}), 0);

    /** A unit ball just fills the picture. */
    private static SceneBuilder furnace(Sky sky) {
        return new SceneBuilder()
                .size(16, 16)
                .view(new Vec3(0, 0, 2.3), Vec3.ZERO)
                .sobol(PATH, 128, 200)
                .sky(sky);
    }

    private static void assertShows(SceneBuilder scene, double expected) {
        assertThat(Radiance.of(scene.build()).mean()).isCloseTo(expected, withinPercentage(1));
    }

    static List<Material> white() {
        return List.of(
                new Material.Matte(Rgb.WHITE, Rgb.BLACK),
                SceneBuilder.phong(0.5, 0, 0.4, 0.4, 1.5),
                pbr(Rgb.WHITE, 1, 0, 0),
                pbr(Rgb.WHITE, 1, 0.4, 0),
                pbr(Rgb.WHITE, 1, 1, 0),
                pbr(Rgb.WHITE, 0, 0, 0),
                pbr(Rgb.WHITE, 0, 0.5, 0),
                pbr(Rgb.WHITE, 0, 0, 1),
                pbr(Rgb.WHITE, 0, 0.2, 1),
                pbr(Rgb.WHITE, 0, 0.6, 1),
                pbr(Rgb.WHITE, 0, 1, 1),
                pbr(Rgb.WHITE, 0.3, 0.3, 0.5),
                new Material.Pbr(Rgb.WHITE, 0, 0.4, 1.52, 1, false, Rgb.BLACK, Rgb.BLACK),
                new Material.Pbr(Rgb.WHITE, 0, 0.5, 1.5, 1, true, Rgb.BLACK, Rgb.BLACK));
    }

    @ParameterizedTest
    @MethodSource("white")
    void aWhiteBallVanishes(Material material) {
        assertShows(furnace(EVEN).sobol(PATH, 512, 200).add(BALL, material), 1);
        assertShows(furnace(EVEN_MAP).sobol(PATH, 512, 200).add(BALL, material), 1);
    }

    @ParameterizedTest
    @MethodSource("white")
    void soDoesACoarseMeshWithBlendedNormals(Material material) {
        assertShows(furnace(EVEN).add(new RandomShapes(1).ball(6, 0.1), material), 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 40})
    void aGlowingRoomAddsUpItsBounces(int bounces) {
        Material wall = new Material.Matte(Rgb.grey(0.5), Rgb.WHITE);
        SceneBuilder room = furnace(EVEN).sobol(PATH, 128, bounces);
        for (Vec3 turn : List.of(
                Vec3.ZERO,
                Vec3.X.times(90),
                Vec3.X.times(180),
                Vec3.X.times(270),
                Vec3.Z.times(90),
                Vec3.Z.times(270))) {
            Transform placed = Transform.translation(Vec3.Y)
                    .then(Transform.rotation(turn))
                    .then(Transform.scale(new Vec3(3, 3, 3)));
            room.add(Fixtures.panel(3), placed, wall);
        }
        assertShows(room, 2 - Math.pow(0.5, bounces + 1));
    }

    @Test
    void aBallThatGlowsOutwardsIsDarkInside() {
        SceneBuilder inside =
                furnace(EVEN).add(new Shape.Sphere(Vec3.X, 5), new Material.Matte(Rgb.grey(0.5), Rgb.WHITE));
        assertThat(Radiance.of(inside.build()).mean()).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"PATH", "WHITTED"})
    void aSolidAbsorbsByBeersLaw(Tracing.Method method) {
        Material smoke = new Material.Pbr(Rgb.WHITE, 0, 0, 1, 1, false, Rgb.grey(0.4), Rgb.BLACK);
        // Every ray from so near the ball's surface crosses it at the angle at which it left the camera.
        SceneBuilder scene = furnace(EVEN)
                .size(1, 1)
                .sobol(method, 4096, 5)
                .view(new Vec3(0, 0, 1.001), Vec3.ZERO)
                .add(BALL, smoke);
        double sum = 0;
        double edge = Math.tan(Math.toRadians(20));
        for (double x = 0.005; x < 1; x += 0.01) {
            for (double y = 0.005; y < 1; y += 0.01) {
                sum += Math.exp(-0.4 * 2 / new Vec3(x * edge, y * edge, 1).length()) / 10_000;
            }
        }
        assertShows(scene, sum);
    }
}
