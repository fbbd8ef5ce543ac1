package org.glintfarm.table;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Queue;
import org.apache.spark.sql.catalyst.InternalRow;
import org.glintfarm.document.Value;
import org.glintfarm.load.TableReader.Kind;
import scala.Tuple2;

/** Runs on an executor: packs one partition's rows into {@link Block}s, each with its place among the {@link Shelves}. */
final class Packer implements Iterator<Tuple2<Integer, byte[]>> {
    private static final int BLOCK_NUMBERS = 1 << 16;

    /** Rows of many frames may be mixed. Once so many numbers wait for their blocks to fill, all go as they are. */
    private static final int MOST_WAITING = 1 << 22;

    private final Iterator<InternalRow> rows;
    private final Kind[] kinds;
    private final Shelves shelves;
    private final Inventory inventory;
    private final Map<Double, Pile> piles = new HashMap<>();
    private final Queue<Tuple2<Integer, byte[]>> ready = new ArrayDeque<>();
    private final float[] cells;
    private final int firstShelf;
    private Pile latest = new Pile(Double.NaN);
    private int waiting;
    private boolean ended;

    private static final class Pile {
        final double frame;
        float[] numbers = {};
        int count;
        int blocks;

        Pile(double frame) {
            this.frame = frame;
        }
    }

    /** @param rows doubles: one of each kind, and then the frame */
    Packer(Iterator<InternalRow> rows, Kind[] kinds, Shelves shelves, int partition) {
        this.rows = rows;
        this.kinds = kinds;
        this.shelves = shelves;
        firstShelf = partition;
        inventory = new Inventory(kinds.length);
        cells = new float[kinds.length];
    }

    @Override
    public boolean hasNext() {
        while (ready.isEmpty() && rows.hasNext()) {
            take(rows.next());
        }
        if (ready.isEmpty() && !ended) {
            ended = true;
            packAll();
            ready.add(new Tuple2<>(Shelves.INVENTORY, Parcels.pack(inventory)));
        }
        return !ready.isEmpty();
    }

    @Override
    public Tuple2<Integer, byte[]> next() {
        var unused = hasNext();
        return ready.remove();
    }

    private void take(InternalRow row) {
        double frame = cell(row, kinds.length) + 0.0; // adding zero turns -0 into 0
        if (!read(row) || !Double.isFinite(frame)) {
            inventory.skip();
            return;
        }
        if (frame != latest.frame) {
            latest = piles.computeIfAbsent(frame, Pile::new);
            Inventory.checkFrames(piles.size());
        }
        Pile pile = latest;
        if (pile.count == pile.numbers.length) {
            pile.numbers = Arrays.copyOf(pile.numbers, Math.max(cells.length, 2 * pile.count));
        }
        for (float cell : cells) {
            pile.numbers[pile.count++] = cell;
        }
        waiting += cells.length;
        if (pile.count + cells.length > BLOCK_NUMBERS) {
            pack(pile);
        } else if (waiting > MOST_WAITING) {
            packAll();
        }
    }

    /** Fills the cells, and says whether the row can be drawn. */
    private boolean read(InternalRow row) {
        boolean drawable = true;
        for (int column = 0; column < kinds.length; column++) {
            double value = cell(row, column);
            boolean isNumber = Math.abs(value) <= Value.LARGEST;
            cells[column] = isNumber ? (float) value + 0f : Float.NaN;
            drawable &= kinds[column] == Kind.POSITION
                    ? isNumber
                    : kinds[column] == Kind.OTHER || cells[column] > 0 || Double.isNaN(value);
        }
        return drawable;
    }

    private static double cell(InternalRow row, int column) {
        return row.isNullAt(column) ? Double.NaN : row.getDouble(column);
    }

    private void packAll() {
        piles.values().stream().filter(pile -> pile.count > 0).forEach(this::pack);
    }

    private void pack(Pile pile) {
        int shelf = (firstShelf + pile.blocks++) % Shelves.PER_FRAME;
        inventory.add(pile.frame, shelf, pile.numbers, pile.count);
        ready.add(new Tuple2<>(shelves.partition(pile.frame, shelf), Block.of(pile.frame, pile.numbers, pile.count)));
        waiting -= pile.count;
        pile.numbers = new float[0];
        pile.count = 0;
    }
}
