package org.glintfarm.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Filter;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.RandomShapes;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CameraRaysTest {
    private static final Picture PICTURE = new Picture(640, 400, Encoding.SRGB);

    /** Projects a point on each ray as gluLookAt and gluPerspective would, by the matrices of their manual pages. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void agreesWithOpenGl(int seed) {
        RandomShapes random = new RandomShapes(seed);
        Vec3 eye = random.point(5);
        Vec3 forward = random.point(1).unit();
        Vec3 up = random.point(1);
        double fov = 25.0 * seed;
        Vec3 side = forward.cross(up).unit();
        Vec3[] view = {side, side.cross(forward), forward.times(-1)};
        double cotangent = 1 / Math.tan(Math.toRadians(fov / 2));
        double[][] projection = {{cotangent / 1.6, 0, 0}, {0, cotangent, 0}, {0, 0, -1}};

        Rays rays = new Rays();
        int blockX = 152 * seed;
        int blockY = 400 - 96 * seed;
        new CameraRays(
                        new Camera(eye, forward.times(3), up, Camera.Window.of(fov, PICTURE)),
                        PICTURE,
                        Sampler.CENTER,
                        Filter.BOX)
                .aim(blockX, blockY, 0, rays);

        for (int ray = 0; ray < Packet.SIZE; ray++) {
            double[] clip = new double[3];
            for (int axis = 0; axis < 3; axis++) {
                int at = axis * Packet.ROW + ray;
                double fromEye = rays.rows[Rays.ORIGIN + at] + 7.0 * rays.rows[Rays.DIRECTION + at] - eye.get(axis);
                for (int row = 0; row < 3; row++) {
                    for (int column = 0; column < 3; column++) {
                        clip[row] += projection[row][column] * view[column].get(axis) * fromEye;
                    }
                }
            }
            assertThat(clip[2]).isPositive();
            assertThat((clip[0] / clip[2] + 1) * 320).isCloseTo(blockX + Packet.column(ray) + 0.5, within(1e-3));
            assertThat((1 - clip[1] / clip[2]) * 200).isCloseTo(blockY + Packet.row(ray) + 0.5, within(1e-3));
        }
    }

    /** Every ray meets its pixel's point on the plane in focus, and leaves the lens evenly over 6 rings x 8 sectors. */
    @ParameterizedTest
    @EnumSource
    void aLensIsSharpOnOnePlaneAndEvenlyFilled(Camera.Projection projection) {
        Vec3 forward = new Vec3(2, 0, -1).unit();
        Camera camera =
                new Camera(Vec3.X, forward, Vec3.Y, Camera.Window.of(40, PICTURE), projection, new Camera.Lens(0.6, 4));
        CameraRays throughLens = new CameraRays(camera, PICTURE, Sampler.CENTER, Filter.BOX);
        CameraRays throughHole = new CameraRays(camera.with(Camera.Lens.PINHOLE), PICTURE, Sampler.CENTER, Filter.BOX);
        Rays blurred = new Rays();
        Rays sharp = new Rays();
        int[] counts = new int[48];
        double worstMiss = 0;
        for (int block = 0; block < 300; block++) {
            throughLens.aim(block % 20 * 32, block / 20 * 24, 0, blurred);
            throughHole.aim(block % 20 * 32, block / 20 * 24, 0, sharp);
            for (int ray = 0; ray < Packet.SIZE; ray++) {
                Vec3 miss = atDepth(blurred, ray, forward, 4).minus(atDepth(sharp, ray, forward, 4));
                worstMiss = Math.max(worstMiss, miss.length());
                Vec3 onLens = vector(blurred, Rays.ORIGIN + ray).minus(vector(sharp, Rays.ORIGIN + ray));
                double turn = Math.atan2(onLens.y(), onLens.dot(forward.cross(Vec3.Y))) / (2 * Math.PI) + 0.5;
                counts[8 * (int) (6 * onLens.dot(onLens) / (0.3 * 0.3)) + (int) (8 * turn)]++;
            }
        }
        assertThat(worstMiss).isLessThan(1e-5);
        assertThat(Arrays.stream(counts)
                        .mapToDouble(count -> Math.pow(count - 400, 2) / 400)
                        .sum())
                .as("the 99.9th percentile of chi-square for 47 degrees of freedom")
                .isLessThan(82.7);
    }

    private static Vec3 atDepth(Rays rays, int ray, Vec3 forward, double depth) {
        Vec3 direction = vector(rays, Rays.DIRECTION + ray);
        return vector(rays, Rays.ORIGIN + ray).plus(direction.times(depth / direction.dot(forward)));
    }

    private static Vec3 vector(Rays rays, int at) {
        return new Vec3(rays.rows[at], rays.rows[at + Rays.Y], rays.rows[at + Rays.Z]);
    }
}
