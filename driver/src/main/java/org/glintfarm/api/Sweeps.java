package org.glintfarm.api;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.glintfarm.document.Setting;
import org.glintfarm.load.FrameList;
import org.glintfarm.load.Shot;
import org.glintfarm.load.Sweep;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;
import org.glintfarm.table.PackedTables;
import org.glintfarm.table.Source;
import org.glintfarm.table.SweepRows;

/** Opens a request's sweep. */
final class Sweeps {

    private Sweeps() {}

    static Sweep open(RenderRequest request, String table, Location scene, PackedTables tables) {
        OptionalInt frame = frameOf(request);
        Function<List<Setting>, Shot> variants = SceneSources.variants(request, scene, tables);
        Source source = new Source(table, scene.storage().locate(table));
        return new Sweep(variants, SweepRows.read(tables, source), frame);
    }

    private static OptionalInt frameOf(RenderRequest request) {
        if (request.frames() == null) {
            return OptionalInt.empty();
        }
        int[] frames = FrameList.parse(request.frames());
        if (frames.length > 1) {
            throw new BadInputException("--frames " + request.frames() + ": each row of a sweep gives one image, so"
                    + " choose one frame, such as --frames " + frames[0]);
        }
        return OptionalInt.of(frames[0]);
    }
}
