package org.glintfarm.tile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.glintfarm.scene.Tracing.Method.PATH;
import static org.glintfarm.tile.CoverTest.at;

import java.util.List;
import org.glintfarm.light.Strategy;
import org.glintfarm.scene.Cover;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Fixtures;
import org.glintfarm.scene.Light;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneBuilder;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Sky;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Texture;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PaneTest {
    static Material pane(double colour) {
        return new Material.Pbr(Rgb.grey(colour), 0, 0, 1.5, 1, true, Rgb.BLACK, Rgb.BLACK);
    }

    /** Square on, glass of index 1.5 reflects 4%. The dark floor sends next to nothing back up to it. */
    @ParameterizedTest
    @CsvSource({"2, 1", "1, 0"})
    void sunlightComesThroughAsManyPanesAsAPathMayCross(int maxBounces, int arrives) {
        Scene scene = new SceneBuilder()
                .size(4, 4)
                .view(new Vec3(0, 0.01, 0.01), Vec3.ZERO)
                .sobol(PATH, 16, maxBounces)
                .sky(Sky.of(Rgb.BLACK))
                .light(new Light.Directional(new Vec3(0, -1, 0), Rgb.grey(1e4), 0))
                .add(new Shape.Plane(Vec3.ZERO, Vec3.Y), new Material.Matte(Rgb.grey(1e-4), Rgb.BLACK))
                .add(Fixtures.panel(1), at(1), pane(0.5))
                .add(Fixtures.panel(8), at(2), pane(0.8))
                .build();
        assertThat(Radiance.of(scene).mean()).isCloseTo(arrives * 0.5 * 0.96 * 0.8 * 0.96, within(1e-4));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void noLightIsCountedTwiceOrLost(int maxBounces) {
        Texture squares = Texture.of(new Texture.Checker(Rgb.WHITE, Rgb.grey(0.2)), Encoding.LINEAR);
        Material stained = Material.Textured.of(
                pane(1), List.of(new Slot.Use(Slot.COLOR, squares, Slot.Channel.ALL, 1)), Cover.SOLID);
        Scene scene = CoverTest.sunlitFloor(PATH, 20)
                .sobol(PATH, 8192, maxBounces)
                .sky(Fixtures.mottledSky(16, 8, 5))
                .add(Fixtures.panel(1), at(0.5), stained)
                .add(new Shape.Sphere(new Vec3(2, 2, 0), 1.2), pane(0.9))
                .add(new Shape.Sphere(new Vec3(2, 2, 0), 0.8), SceneBuilder.glowing(4))
                .add(new Shape.Sphere(new Vec3(-2, 1.5, 0), 0.8), SceneBuilder.glowing(4))
                .build();
        double scattered = Radiance.of(scene, Strategy.MATERIALS).mean();
        assertThat(Radiance.of(scene).mean()).isCloseTo(scattered, withinPercentage(1));
        assertThat(Radiance.of(scene, Strategy.LIGHTS).mean()).isCloseTo(scattered, withinPercentage(1));
    }
}
