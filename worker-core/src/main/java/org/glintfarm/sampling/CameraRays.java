package org.glintfarm.sampling;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.sampling.SamplePositions.X;
import static org.glintfarm.sampling.SamplePositions.Y;

import java.util.Arrays;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.lanes.Rows;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Filter;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.Vec3;

/**
 * Aims a packet from the camera through one sample of each pixel of a block. In perspective, rays share their origin and
 * their directions spread over the window; in an orthographic view it is the other way round. For one thread.
 */
public final class CameraRays {
    private final SamplePositions positions;
    private final int sharedRows;
    private final int spreadRows;
    private final Vec3 shared;
    private final Vec3 topLeft;
    private final Vec3 pixelRight;
    private final Vec3 pixelDown;
    private final Triple axis;
    private final float lensRadius;
    private final float lensPower;
    private final Triple offset = new Triple();

    public CameraRays(Camera camera, Picture picture, Sampler sampler, Filter filter) {
        Vec3 forward = camera.direction().unit();
        Vec3 right = forward.cross(camera.up()).unit();
        Vec3 up = right.cross(forward);
        Camera.Window window = camera.window();
        boolean parallel = camera.projection() == Camera.Projection.ORTHOGRAPHIC;
        this.positions = new SamplePositions(sampler, filter);
        this.sharedRows = parallel ? Rays.DIRECTION : Rays.ORIGIN;
        this.spreadRows = parallel ? Rays.ORIGIN : Rays.DIRECTION;
        this.shared = parallel ? forward : camera.position();
        this.topLeft = (parallel ? camera.position() : forward)
                .plus(right.times(window.left()))
                .plus(up.times(window.top()));
        this.pixelRight = right.times((window.right() - window.left()) / picture.width());
        this.pixelDown = up.times((window.bottom() - window.top()) / picture.height());
        this.axis = Triple.of(forward);
        this.lensRadius = (float) (camera.lens().aperture() / 2);
        this.lensPower = (float) (1 / camera.lens().focusDistance());
    }

    public void aim(int blockX, int blockY, int sample, Rays rays) {
        positions.placeInBlock(blockX, blockY, sample);
        for (int part = 0; part < 3; part++) {
            double corner = topLeft.get(part) + blockX * pixelRight.get(part) + blockY * pixelDown.get(part);
            int row = part * Packet.ROW;
            Arrays.fill(rays.rows, sharedRows + row, sharedRows + row + Packet.SIZE, (float) shared.get(part));
            spread(
                    (float) corner,
                    (float) pixelRight.get(part),
                    (float) pixelDown.get(part),
                    rays.rows,
                    spreadRows + row);
        }
        if (lensRadius > 0) {
            positions.placeOnLens(blockX, blockY, sample);
            passThroughLens(rays.rows);
        }
        Arrays.fill(rays.rows, Rays.LIMIT, Rays.LIMIT + Packet.SIZE, Rays.ENDLESS);
        for (int group = 0; group < Packet.SIZE; group += Lanes.COUNT) {
            Rows.normalise(rays.rows, Rays.DIRECTION + group, rays.rows, Rays.ASIDE + group);
        }
    }

    private void spread(float corner, float perColumn, float perRow, float[] rows, int row) {
        for (int group = 0; group < Packet.SIZE; group += Lanes.COUNT) {
            fromArray(FLOATS, positions.inBlock, X + group)
                    .mul(perColumn)
                    .add(fromArray(FLOATS, positions.inBlock, Y + group).mul(perRow))
                    .add(corner)
                    .intoArray(rows, row + group);
        }
    }

    /** Moves each origin across the lens, and turns the ray to meet the plane in focus where it did before. */
    private void passThroughLens(float[] rows) {
        for (int ray = 0; ray < Packet.SIZE; ray++) {
            float fromCentre = lensRadius * (float) Math.sqrt(positions.onLens[X + ray]);
            Warp.around(axis, 0, fromCentre, positions.onLens[Y + ray], offset);
            shift(rows, Rays.ORIGIN + ray, 1);
            shift(rows, Rays.DIRECTION + ray, -lensPower);
        }
    }

    private void shift(float[] rows, int at, float scale) {
        rows[at] += scale * offset.x;
        rows[at + Rays.Y] += scale * offset.y;
        rows[at + Rays.Z] += scale * offset.z;
    }
}
