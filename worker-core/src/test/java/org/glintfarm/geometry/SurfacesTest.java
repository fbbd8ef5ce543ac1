package org.glintfarm.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.glintfarm.geometry.TestRays.column;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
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

class SurfacesTest {
    private final RandomShapes random = new RandomShapes(1);
    private final Surfaces surfaces = new Surfaces();

    private static Scene alone(Shape shape, Transform transform) {
        return new SceneBuilder()
                .view(transform.point(Vec3.Z), transform.origin())
                .add(shape, transform, SceneBuilder.CHALK)
                .build();
    }

    private static Transform scale(double factor) {
        return Transform.scale(new Vec3(factor, factor, factor));
    }

    private Vec3 row(int at) {
        return column(surfaces.rows, at);
    }

    private List<Object> allOf(int ray) {
        return List.of(
                row(Surfaces.POSITION + ray),
                row(Surfaces.NORMAL + ray),
                row(Surfaces.CLEARANCE + ray),
                row(Surfaces.TINT + ray),
                surfaces.objects[ray],
                surfaces.elements[ray],
                surfaces.entering() >>> ray & 1);
    }

    @Test
    void aRaysNeighboursChangeNothing() {
        Intersector intersector = TestRays.intersector(random.jumble(6).build());
        for (int round = 0; round < 10; round++) {
            Rays rays = TestRays.bundle(random, random.point(4), random.point(2), round % 2 == 0 ? 0.1 : 2);
            long hits = intersector.nearest(rays, Packet.ALL, surfaces);
            List<List<Object>> together = IntStream.range(0, Packet.SIZE)
                    .filter(ray -> (hits >>> ray & 1) != 0)
                    .mapToObj(this::allOf)
                    .toList();
            List<List<Object>> singly = new ArrayList<>();
            for (int ray = 0; ray < Packet.SIZE; ray++) {
                rays.rows[Rays.LIMIT + ray] = Rays.ENDLESS;
                if (intersector.nearest(rays, 1L << ray, surfaces) != 0) {
                    singly.add(allOf(ray));
                }
            }
            assertThat(singly).isEqualTo(together);
        }
    }

    /** Each corner's colour is its own position, so a hit's tint must be the hit's position. */
    @ParameterizedTest
    @ValueSource(doubles = {1e-12, 1, 1e12})
    void aTriangleOfAnySizeHasItsNormalAndWeights(double size) {
        float[] corners = {2, 0, 0, 0, 3, 0, 0, 0, 1};
        Mesh triangle = new Mesh(corners, new int[] {0, 1, 2}, new float[0], corners);
        Rays rays = new Rays();
        for (int ray = 0; ray < Packet.SIZE; ray++) {
            TestRays.aim(rays, ray, Vec3.ZERO, random.point(0.4).plus(new Vec3(0.5, 0.5, 0.5)));
        }
        assertThat(TestRays.intersector(alone(triangle, scale(size))).nearest(rays, Packet.ALL, surfaces))
                .isEqualTo(Packet.ALL);
        for (int ray = 0; ray < Packet.SIZE; ray++) {
            assertThat(row(Surfaces.NORMAL + ray).plus(new Vec3(3, 2, 6).unit()).length())
                    .isLessThan(1e-6);
            assertThat(row(Surfaces.POSITION + ray)
                            .times(1 / size)
                            .minus(row(Surfaces.TINT + ray))
                            .length())
                    .isLessThan(1e-5);
        }
    }

    /** Each shape is convex, so nothing lies between a cleared point and the outside. */
    @ParameterizedTest
    @ValueSource(doubles = {1e-6, 1, 1e6})
    void aGrazingRayLeavesFromTheClearanceWithoutMeetingItsSurface(double size) {
        List<Shape> shapes = List.of(
                new Shape.Sphere(Vec3.ZERO, 1),
                new Shape.Cone(Vec3.Y.times(-1), Vec3.Y, 1, 0.3),
                new Shape.Plane(Vec3.ZERO, Vec3.Y),
                new Shape.Facets(List.of(new Vec3(-99, -1, 0), new Vec3(99, -1, 0), Vec3.Y)));
        for (Shape shape : shapes) {
            int departures = 0;
            for (int round = 0; round < 24; round++) {
                Transform placed = Transform.scale(new Vec3(1, round % 2 == 0 ? 1 : 0.02, 1))
                        .then(Transform.rotation(random.point(180)))
                        .then(Transform.translation(random.point(1).times(round % 3)))
                        .then(scale(size));
                Intersector intersector = TestRays.intersector(alone(shape, placed));
                Rays rays = new Rays();
                for (int ray = 0; ray < Packet.SIZE; ray++) {
                    TestRays.aim(rays, ray, random.point(1000 * size), placed.point(random.point(1)));
                }
                long fronts = intersector.nearest(rays, Packet.ALL, surfaces) & surfaces.entering();
                for (long rest = fronts; rest != 0; rest = Packet.afterFirstRay(rest)) {
                    graze(rays, Packet.firstRay(rest), size);
                }
                assertThat(intersector.nearest(rays, fronts, surfaces))
                        .as("%s, round %d", shape, round)
                        .isZero();
                departures += Long.bitCount(fronts);
            }
            assertThat(departures).isGreaterThan(100);
        }
    }

    private void graze(Rays rays, int ray, double size) {
        Vec3 clearance = row(Surfaces.CLEARANCE + ray);
        Vec3 start = row(Surfaces.POSITION + ray).plus(clearance);
        Vec3 way = clearance.cross(random.point(1)).unit().plus(clearance.unit().times(0.01));
        TestRays.aim(rays, ray, start, start.plus(way.times(size)));
    }
}
