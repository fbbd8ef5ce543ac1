package org.glintfarm.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.glintfarm.geometry.TestRays.column;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.RandomShapes;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneBuilder;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntersectorTest {
    private final Surfaces surfaces = new Surfaces();

    private static Rays nextBundle(RandomShapes random, int round) {
        return TestRays.bundle(random, random.point(4), random.point(2), round % 2 == 0 ? 0.1 : 2);
    }

    private static List<BruteForce.Crossing> crossings(Scene scene, Rays rays, int ray) {
        return BruteForce.crossings(
                scene, column(rays.rows, Rays.ORIGIN + ray), column(rays.rows, Rays.DIRECTION + ray));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void findsWhatBruteForceFinds(int seed) {
        RandomShapes random = new RandomShapes(seed);
        Scene scene = random.jumble(6).build();
        Intersector intersector = TestRays.intersector(scene);
        for (int round = 0; round < 20; round++) {
            Rays rays = nextBundle(random, round);
            long hits = intersector.nearest(rays, Packet.ALL, surfaces);
            for (int ray = 0; ray < Packet.SIZE; ray++) {
                List<BruteForce.Crossing> expected = crossings(scene, rays, ray);
                assertThat((hits >>> ray & 1) == 0).isEqualTo(expected.isEmpty());
                if (!expected.isEmpty()) {
                    BruteForce.Crossing first = expected.get(0);
                    assertThat((double) rays.rows[Rays.LIMIT + ray])
                            .isCloseTo(first.distance(), within(2e-4 * (1 + first.distance())));
                    assertThat(surfaces.materials[ray]).isEqualTo(first.material());
                    assertThat(column(surfaces.rows, Surfaces.CLEARANCE + ray)
                                    .unit()
                                    .dot(first.frontNormal()))
                            .isGreaterThan(0.999);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5})
    void shadowsMultiplyTheTransmissionOfEachSurface(int seed) {
        RandomShapes random = new RandomShapes(seed);
        Scene scene = random.jumble(6).build();
        Intersector intersector = TestRays.intersector(scene);
        int dimmed = 0;
        for (int round = 0; round < 20; round++) {
            Rays rays = nextBundle(random, round);
            Arrays.fill(rays.rows, Rays.LIMIT, Rays.LIMIT + Packet.SIZE, 4);
            float[] light = new float[3 * Packet.ROW];
            Arrays.fill(light, 1);
            long open = intersector.unblocked(rays, Packet.ALL, light, 0);
            for (int ray = 0; ray < Packet.SIZE; ray++) {
                double expected = crossings(scene, rays, ray).stream()
                        .filter(crossing -> crossing.distance() < 4)
                        .mapToDouble(crossing -> scene.materials()
                                .get(crossing.material())
                                .asPhong()
                                .transmission()
                                .red())
                        .reduce(1, (a, b) -> a * b);
                assertThat((double) light[ray] * (open >>> ray & 1)).isCloseTo(expected, within(1e-6));
                dimmed += expected > 0 && expected < 1 ? 1 : 0;
            }
        }
        assertThat(dimmed).isGreaterThan(20);
    }

    @Test
    void aRayGivesTheSameBitsAloneAsInAPacket() {
        RandomShapes random = new RandomShapes(6);
        Intersector intersector = TestRays.intersector(random.jumble(10).build());
        for (int round = 0; round < 40; round++) {
            Rays together = nextBundle(random, round);
            Rays alone = new Rays();
            System.arraycopy(together.rows, 0, alone.rows, 0, alone.rows.length);
            intersector.nearest(together, Packet.ALL, surfaces);
            for (int ray = 0; ray < Packet.SIZE; ray++) {
                intersector.nearest(alone, 1L << ray, surfaces);
                assertThat(alone.rows[Rays.LIMIT + ray]).isEqualTo(together.rows[Rays.LIMIT + ray]);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 33})
    void noRayEscapesThroughTheEdgesOrCornersOfAClosedMesh(double degrees) {
        RandomShapes random = new RandomShapes(7);
        Mesh ball = random.ball(24, 0.02);
        Transform turn = Transform.rotation(new Vec3(degrees, degrees, 0));
        Intersector intersector = TestRays.intersector(
                new SceneBuilder().add(ball, turn, SceneBuilder.CHALK).build());
        Rays rays = new Rays();
        for (int corner = 0; corner < ball.triangles().length; corner += 3) {
            Vec3 from = Vec3.of(ball.positions(), 3 * ball.triangles()[corner]);
            Vec3 edge =
                    Vec3.of(ball.positions(), 3 * ball.triangles()[corner + 1]).minus(from);
            for (int ray = 0; ray < Packet.SIZE; ray++) {
                Vec3 origin = ray < 8 ? Vec3.ZERO : random.point(0.3);
                TestRays.aim(rays, ray, origin, turn.point(from.plus(edge.times(ray % 4 / 3.0))));
            }
            assertThat(intersector.nearest(rays, Packet.ALL, surfaces)).isEqualTo(Packet.ALL);
        }
    }

    @Test
    void theFirstOfEqualSurfacesIsSeenAndTheyShadowOnce() {
        SceneBuilder builder = new SceneBuilder();
        for (int copy = 0; copy < 40; copy++) {
            builder.add(
                    new Shape.Facets(List.of(new Vec3(-9, -9, 0.3), new Vec3(9, -9, 0), new Vec3(0, 9, -0.4))),
                    SceneBuilder.GLASS);
        }
        Intersector intersector = TestRays.intersector(builder.build(Transform.IDENTITY, object -> object.id() < 20));
        Rays rays = TestRays.bundle(new RandomShapes(8), new Vec3(0, 0, 5), Vec3.ZERO, 1);
        float[] light = new float[3 * Packet.ROW];
        Arrays.fill(light, 1);
        assertThat(intersector.unblocked(rays, Packet.ALL, light, 0)).isEqualTo(Packet.ALL);
        assertThat(Arrays.copyOf(light, Packet.SIZE)).containsOnly(0.8f);
        assertThat(intersector.nearest(rays, Packet.ALL, surfaces)).isEqualTo(Packet.ALL);
        assertThat(surfaces.materials).containsOnly(0);
    }

    @Test
    void framesShareWhatTheyHaveInCommon() {
        Mesh ball = new RandomShapes(9).ball(8, 0);
        IntFunction<World> frame = step -> new World(new SceneBuilder()
                .add(ball, SceneBuilder.CHALK)
                .add(ball, Transform.translation(Vec3.X.times(step)), SceneBuilder.CHALK)
                .build(Transform.IDENTITY, object -> object.id() == 1));
        World first = frame.apply(1);
        World second = frame.apply(2);
        assertThat(second.trees[0]).isSameAs(first.trees[0]);
        assertThat(second.trees[1]).isNotSameAs(first.trees[1]);
        assertThat(second.trees[1].parts[0].instance.tree).isSameAs(first.trees[1].parts[0].instance.tree);
    }
}
