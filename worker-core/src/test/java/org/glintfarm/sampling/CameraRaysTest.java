package org.glintfarm.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.RandomShapes;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.params.ParameterizedTest;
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
        new CameraRays(new Camera(eye, forward.times(3), up, Camera.Window.of(fov, PICTURE)), PICTURE, Sampler.CENTER)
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
}
