package org.glintfarm.load;

import static org.glintfarm.load.TableColumns.ABSENT;

import java.util.List;
import java.util.Optional;
import org.glintfarm.document.Fields;
import org.glintfarm.document.Value;
import org.glintfarm.load.TableReader.Kind;
import org.glintfarm.load.TableSummary.Slice;
import org.glintfarm.scene.Digest;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.Shape;

/** Binds "spheres" that come from a table. */
final class TableSpheres {
    private static final int CORNERS = 8;

    private final ModelFiles files;
    private final TableRows rows;
    private final int radii;

    TableSpheres(Fields object, ModelFiles files) {
        this.files = files;
        object.refuseBoth("file", "table");
        object.refuseBoth("file", "sql");
        TableRows.Opened opened = open(object, files);
        radii = opened.columns().selectIfPresent("radius", Kind.SIZE);
        rows = new TableRows(object, opened, files);
    }

    static TableRows.Opened open(Fields object, ModelFiles files) {
        return TableRows.open(object, files, "radius");
    }

    TableSummary summary() {
        return rows.table().summary();
    }

    Scatter scatter() {
        return files.lasting(1).once(List.of(Scatter.class, rows.table().fingerprint()), () -> new Scatter(summary()));
    }

    /** Of the rows that give none. */
    private double radius(Fields object) {
        return object.find("radius")
                .map(Shapes::radius)
                .orElseGet(() -> scatter().radius());
    }

    /** One that few spheres exceed. */
    double largeRadius(Fields object) {
        double own = radii == ABSENT ? 0 : Scatter.quantile(summary().sampled(radii), 0.99);
        return own > 0 ? own : radius(object);
    }

    RowColours colours(Fields object) {
        return rows.colours(object);
    }

    /** Gives {@link StandIns}. */
    Varying<Optional<Shape>> bind(Value object, Timeline timeline) {
        return rows.bind(object, timeline, this::standIn);
    }

    private Optional<Shape> standIn(Fields now, Slice slice) {
        double radius = radius(now);
        double largest = radii != ABSENT && slice.high()[radii] > 0 ? slice.high()[radii] : radius;
        if (largest == 0) {
            return Optional.empty();
        }
        float[] corners = new float[4 * CORNERS];
        for (int corner = 0; corner < CORNERS; corner++) {
            for (int axis = 0; axis < 3; axis++) {
                corners[4 * corner + axis] = (((corner >> axis) & 1) == 0 ? slice.low() : slice.high())[axis];
            }
            corners[4 * corner + 3] = (float) largest;
        }
        RowColours colours = rows.colours(now);
        String origin = Digest.of(rows.table().fingerprint(), slice, radius, colours);
        return Optional.of(files.standIns()
                .add(Particles.standIn(corners, origin), () -> particles(slice, (float) radius, colours)));
    }

    private Particles particles(Slice slice, float radius, RowColours colours) {
        float[] numbers = rows.table().rows(slice.frame());
        int width = rows.width();
        float[] tints = colours.of(numbers, width);
        float[] spheres = width == 4 ? numbers : new float[numbers.length / width * 4];
        for (int from = 0, at = 0; at < spheres.length; from += width, at += 4) {
            spheres[at] = numbers[from];
            spheres[at + 1] = numbers[from + 1];
            spheres[at + 2] = numbers[from + 2];
            spheres[at + 3] = radii == ABSENT || Float.isNaN(numbers[from + radii]) ? radius : numbers[from + radii];
        }
        return new Particles(spheres, tints);
    }
}
