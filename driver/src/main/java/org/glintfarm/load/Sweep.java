package org.glintfarm.load;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.glintfarm.document.Setting;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Tracing;
import org.glintfarm.storage.Location;
import org.glintfarm.storage.Memo;

/** One frame of a scene as each row of a table changes it. Its "frames" are the rows' numbers. */
public final class Sweep implements Footage {

    private final Function<List<Setting>, Shot> variants;
    private final List<SweepRow> rows;
    private final OptionalInt frame;
    private final Memo<Integer, Take> takes = new Memo<>();
    private final Ensemble ensemble = new Ensemble();
    private final Set<Location> inputs = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    private record Take(Scene scene, int frame, double fps, List<String> objectNames) {}

    /**
     * Binds every row, and so finds every fault.
     *
     * @param frame empty for the scene's first
     */
    public Sweep(Function<List<Setting>, Shot> variants, List<SweepRow> rows, OptionalInt frame) {
        this.variants = variants;
        this.rows = List.copyOf(rows);
        this.frame = frame;
        for (SweepRow row : rows) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            ensemble.add(take(row.number()).scene());
        }
    }

    private synchronized Take take(int number) {
        SweepRow row = row(number);
        return takes.get(number, () -> row.blaming(() -> bind(row)));
    }

    private Take bind(SweepRow row) {
        Shot shot = variants.apply(List.copyOf(row.settings().values()));
        int shown = frame.orElseGet(() -> shot.frames()[0]);
        Scene scene = shot.sharedScene(shown);
        inputs.addAll(shot.inputs());
        warnings.addAll(shot.warnings());
        return new Take(scene, shown, shot.fps(), shot.objectNames(shown));
    }

    public SweepRow row(int number) {
        return rows.get(number - 1);
    }

    /** The frame of the scene that a row shows. */
    public int frameOf(int number) {
        return take(number).frame();
    }

    /** The rows' numbers, in the order that builds each model least often. */
    public List<Integer> order() {
        return ensemble.order().mapToObj(place -> place + 1).toList();
    }

    /** A row's scene with the same pixels, laid out to share its hierarchies with the other rows. */
    public Scene layOut(Scene scene) {
        return ensemble.layOut(scene);
    }

    /** Just what {@code --set} would give, whatever the other rows hold. */
    @Override
    public Scene scene(int number) {
        return take(number).scene();
    }

    @Override
    public int[] frames() {
        return IntStream.rangeClosed(1, rows.size()).toArray();
    }

    @Override
    public boolean isAnimated() {
        return true;
    }

    @Override
    public double fps() {
        return take(1).fps();
    }

    /** Every row was found sound at the start. */
    @Override
    public void validate(int[] wanted) {}

    @Override
    public Picture picture(int number) {
        return scene(number).picture();
    }

    @Override
    public Tracing tracing(int number) {
        return scene(number).tracing();
    }

    @Override
    public boolean hasHeavyFrames() {
        return ensemble.modelsVary();
    }

    @Override
    public List<String> objectNames(int number) {
        return take(number).objectNames();
    }

    @Override
    public synchronized List<Location> inputs() {
        return List.copyOf(inputs);
    }

    @Override
    public synchronized List<String> warnings() {
        return List.copyOf(warnings);
    }
}
