package org.glintfarm.sampling;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.glintfarm.lanes.Lanes.FLOATS;

import java.util.Arrays;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.lanes.Rows;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.Vec3;

/** Aims a packet from the eye through one sample of each pixel of a block. For one thread. */
public final class CameraRays {
    private final SamplePositions positions;
    private final Vec3 eye;
    private final Vec3 toTopLeft;
    private final Vec3 pixelRight;
    private final Vec3 pixelDown;

    public CameraRays(Camera camera, Picture picture, Sampler sampler) {
        Vec3 forward = camera.direction().unit();
        Vec3 right = forward.cross(camera.up()).unit();
        Vec3 up = right.cross(forward);
        Camera.Window window = camera.window();
        this.positions = new SamplePositions(sampler);
        this.eye = camera.position();
        this.toTopLeft = forward.plus(right.times(window.left())).plus(up.times(window.top()));
        this.pixelRight = right.times((window.right() - window.left()) / picture.width());
        this.pixelDown = up.times((window.bottom() - window.top()) / picture.height());
    }

    public void aim(int blockX, int blockY, int sample, Rays rays) {
        positions.place(blockX, blockY, sample);
        for (int axis = 0; axis < 3; axis++) {
            double toBlock = toTopLeft.get(axis) + blockX * pixelRight.get(axis) + blockY * pixelDown.get(axis);
            int row = axis * Packet.ROW;
            Arrays.fill(rays.rows, Rays.ORIGIN + row, Rays.ORIGIN + row + Packet.SIZE, (float) eye.get(axis));
            spread(
                    (float) toBlock,
                    (float) pixelRight.get(axis),
                    (float) pixelDown.get(axis),
                    rays.rows,
                    Rays.DIRECTION + row);
        }
        Arrays.fill(rays.rows, Rays.LIMIT, Rays.LIMIT + Packet.SIZE, Rays.ENDLESS);
        for (int group = 0; group < Packet.SIZE; group += Lanes.COUNT) {
            Rows.normalise(rays.rows, Rays.DIRECTION + group, rays.rows, Rays.ASIDE + group);
        }
    }

    private void spread(float toBlock, float perColumn, float perRow, float[] rows, int row) {
        for (int group = 0; group < Packet.SIZE; group += Lanes.COUNT) {
            fromArray(FLOATS, positions.x, group)
                    .mul(perColumn)
                    .add(fromArray(FLOATS, positions.y, group).mul(perRow))
                    .add(toBlock)
                    .intoArray(rows, row + group);
        }
    }
}
