package org.glintfarm.plan;

import java.util.function.ToDoubleFunction;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.scene.Region;

/** The evenly spaced parallel lines, strictly inside a region, along which it may be cut. */
record Lines(Region region, boolean betweenBands, boolean horizontal, int first, int step, int count) {

    /** The edges of bands if it spans several; otherwise those of blocks, across its longer side. */
    static Lines across(Region region, ImageSpec spec) {
        int top = spec.bandAt(region.y());
        int bottom = spec.bandAt(region.bottom() - 1);
        if (top < bottom) {
            Region second = spec.band(top + 1);
            return new Lines(region, true, true, second.y(), second.height(), bottom - top);
        }
        int rows = (Blocks.ceil(region.bottom()) - Blocks.floor(region.y())) / Region.BLOCK;
        int columns = (Blocks.ceil(region.right()) - Blocks.floor(region.x())) / Region.BLOCK;
        boolean horizontal = rows >= columns;
        int first = Blocks.floor(horizontal ? region.y() : region.x()) + Region.BLOCK;
        return new Lines(region, false, horizontal, first, Region.BLOCK, Math.max(rows, columns) - 1);
    }

    Region before(int line) {
        int at = first + line * step;
        return Region.between(
                region.x(), region.y(), horizontal ? region.right() : at, horizontal ? at : region.bottom());
    }

    Region after(int line) {
        int at = first + line * step;
        return Region.between(
                horizontal ? region.x() : at, horizontal ? at : region.y(), region.right(), region.bottom());
    }

    /** The line before which the region measures most nearly this much. */
    int nearest(ToDoubleFunction<Region> measure, double wanted) {
        int low = 0;
        int high = count - 1;
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (measure.applyAsDouble(before(middle)) < wanted) {
                low = middle;
            } else {
                high = middle;
            }
        }
        double under = wanted - measure.applyAsDouble(before(low));
        double over = measure.applyAsDouble(before(high)) - wanted;
        return under <= over ? low : high;
    }
}
