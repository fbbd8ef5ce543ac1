package org.glintfarm.plan;

import java.util.List;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.scene.Region;

/** What is left to render of one frame. The regions lie on the grid of blocks, but for the picture's own edges. */
public record Unfinished(ImageSpec spec, CostMap costs, List<Region> regions) {

    public double work() {
        return regions.stream().mapToDouble(costs::work).sum();
    }

    /** For this frame's place in the list that is planned. */
    Task task(int frame, Region tile) {
        return new Task(frame, tile, costs.work(tile), spec.pixel().bytes() * tile.pixels());
    }
}
