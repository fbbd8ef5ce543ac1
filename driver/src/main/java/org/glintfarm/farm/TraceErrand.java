package org.glintfarm.farm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.glintfarm.checkpoint.Piece;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.plan.Task;
import org.glintfarm.report.Tally;
import org.glintfarm.scene.Region;
import org.glintfarm.tile.RayCounts;
import org.glintfarm.tile.Tile;

/** Renders a tile, and encodes the bands that it fills. */
final class TraceErrand extends Errand {
    private static final long serialVersionUID = 1;

    /** What the driver makes of a reply. */
    record Result(List<Piece> pieces, RayCounts rays, double seconds, String executor, int earlierAttempts) {}

    TraceErrand(Shipment shipment) {
        super(shipment);
    }

    static int[] order(Task task) {
        Region tile = task.region();
        return new int[] {task.frame(), tile.x(), tile.y(), tile.width(), tile.height()};
    }

    /** The reply is the task's figures, its executor's name, and the bytes of each piece. */
    @Override
    byte[][] run(Stages.Staged staged, int[] order, TaskContext task, long started) {
        Region region = new Region(order[1], order[2], order[3], order[4]);
        ImageSpec spec = staged.frame().spec();
        Tile tile = staged.stage().render(region, spec.pixel(), task::isInterrupted);
        List<byte[]> pieces = Piece.cut(region, tile.pixels(), spec);

        RayCounts rays = tile.rays();
        ByteBuffer figures = ByteBuffer.allocate(5 * Long.BYTES + Double.BYTES + Integer.BYTES);
        figures.putLong(rays.camera()).putLong(rays.cameraHits()).putLong(rays.shadow());
        figures.putLong(rays.reflection()).putLong(rays.refraction());
        figures.putDouble(Tally.secondsSince(started)).putInt(task.attemptNumber());
        List<byte[]> reply = new ArrayList<>(
                List.of(figures.array(), SparkEnv.get().executorId().getBytes(UTF_8)));
        reply.addAll(pieces);
        return reply.toArray(byte[][]::new);
    }

    static Result read(byte[][] reply, Region tile, ImageSpec spec) {
        List<Piece> pieces = new ArrayList<>();
        for (Region region : Piece.regionsOf(tile, spec)) {
            pieces.add(new Piece.Held(region, pieces.isEmpty() ? 1 : 0, reply[2 + pieces.size()]));
        }
        ByteBuffer figures = ByteBuffer.wrap(reply[0]);
        RayCounts rays = new RayCounts(
                figures.getLong(), figures.getLong(), figures.getLong(), figures.getLong(), figures.getLong());
        return new Result(pieces, rays, figures.getDouble(), new String(reply[1], UTF_8), figures.getInt());
    }
}
