package org.glintfarm.model;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import org.glintfarm.document.Node;
import org.glintfarm.model.PlyHeader.Property;
import org.glintfarm.model.PlyHeader.Table;
import org.jspecify.annotations.Nullable;

/** Reads the body of a PLY file, table by table. The usual binary layouts are read a buffer at a time. */
final class PlyRows {
    /** A count of 3 in one byte, and three 4-byte indices. */
    private static final int TRIANGLE_BYTES = 13;

    /** Where a column's values go: that of row r to {@code values[r * stride + offset]}. */
    @SuppressWarnings("ArrayRecordComponent") // it is there to be filled
    record Target(float[] values, int stride, int offset) {
        void fill(int firstRow, int count, float[] source, int from, int step) {
            int to = firstRow * stride + offset;
            for (int row = 0; row < count; row++) {
                values[to + row * stride] = source[from + row * step];
            }
        }
    }

    /** The latest row of a table: its plain values by column, and two of its lists, whose columns may be -1. */
    static final class Row {
        final float[] plain;
        final Ints corners = new Ints(4);
        final Floats coordinates = new Floats();
        private final Table table;
        private final int cornerList;
        private final int coordinateList;

        Row(Table table, int cornerList, int coordinateList) {
            this.table = table;
            this.cornerList = cornerList;
            this.coordinateList = coordinateList;
            plain = new float[table.properties().size()];
        }
    }

    private final ModelInput input;
    private final @Nullable ByteBuffer binary;
    private boolean atRowStart;

    PlyRows(ModelInput input, @Nullable ByteOrder order) {
        this.input = input;
        binary = order == null ? null : input.binary(order);
    }

    /** Reads the columns that have a target, and passes over the others. */
    void readColumns(Table table, Map<Integer, Target> targets) throws IOException {
        if (table.properties().isEmpty()) {
            return;
        }
        if (binary != null && !table.hasLists()) {
            if (table.properties().stream().allMatch(property -> property.type() == PlyType.FLOAT)) {
                readFloatRows(table, targets, binary);
            } else {
                readFixedRows(table, targets, binary);
            }
            return;
        }
        Row values = new Row(table, -1, -1);
        int[] columns = targets.keySet().stream().mapToInt(Integer::intValue).toArray();
        Target[] places = targets.values().toArray(Target[]::new);
        for (int row = 0; row < table.rows(); row++) {
            read(values);
            for (int at = 0; at < columns.length; at++) {
                places[at].fill(row, 1, values.plain, columns[at], 0);
            }
        }
    }

    /** One bulk copy converts a whole buffer, which is fast even before the JIT has run. */
    private void readFloatRows(Table table, Map<Integer, Target> targets, ByteBuffer buffer) throws IOException {
        int columns = table.properties().size();
        float[] floats = new float[buffer.capacity() / Float.BYTES];
        int row = 0;
        while (row < table.rows()) {
            int count = input.rowsReady(columns * Float.BYTES, table.rows() - row);
            buffer.position(input.take(count * columns * Float.BYTES))
                    .asFloatBuffer()
                    .get(floats, 0, count * columns);
            for (Map.Entry<Integer, Target> column : targets.entrySet()) {
                column.getValue().fill(row, count, floats, column.getKey(), columns);
            }
            row += count;
        }
    }

    private void readFixedRows(Table table, Map<Integer, Target> targets, ByteBuffer buffer) throws IOException {
        int rowBytes = table.leastBytes();
        int row = 0;
        while (row < table.rows()) {
            int count = input.rowsReady(rowBytes, table.rows() - row);
            int at = input.take(count * rowBytes);
            for (int column = 0; column < table.properties().size(); column++) {
                PlyType type = table.properties().get(column).type();
                Target target = targets.get(column);
                if (target != null) {
                    copyColumn(buffer, type, at, rowBytes, target, row, count);
                }
                at += type.bytes();
            }
            row += count;
        }
    }

    private static void copyColumn(
            ByteBuffer buffer, PlyType type, int at, int rowBytes, Target target, int firstRow, int count) {
        float[] values = target.values();
        int stride = target.stride();
        int to = firstRow * stride + target.offset();
        for (int row = 0; row < count; row++) {
            values[to + row * stride] = (float) type.read(buffer, at + row * rowBytes);
        }
    }

    /** Copies the buffered faces up to the first that is no triangle, and says how many they were. */
    int copyTriangles(Table table, int wanted, Ints triangles) throws IOException {
        Property list = table.properties().get(0);
        boolean packed = table.properties().size() == 1
                && list.lengthType() == PlyType.UCHAR
                && (list.type() == PlyType.INT || list.type() == PlyType.UINT);
        if (binary == null || !packed) {
            return 0;
        }
        int ready = Math.min(wanted, input.rowsReady(1, Integer.MAX_VALUE) / TRIANGLE_BYTES);
        byte[] bytes = input.bytes();
        int start = input.position();
        int count = 0;
        while (count < ready && bytes[start + count * TRIANGLE_BYTES] == 3) {
            count++;
        }
        input.take(count * TRIANGLE_BYTES);
        // Close the gaps that the counts leave, so that one bulk copy converts every index.
        for (int face = 0; face < count; face++) {
            System.arraycopy(
                    bytes,
                    start + face * TRIANGLE_BYTES + 1,
                    bytes,
                    start + face * (TRIANGLE_BYTES - 1),
                    TRIANGLE_BYTES - 1);
        }
        if (count > 0) {
            int to = triangles.extend(3 * count);
            binary.position(start).asIntBuffer().get(triangles.array(), to, 3 * count);
        }
        return count;
    }

    void read(Row row) throws IOException {
        atRowStart = true;
        row.corners.clear();
        row.coordinates.clear();
        for (int column = 0; column < row.plain.length; column++) {
            Property property = row.table.properties().get(column);
            PlyType lengthType = property.lengthType();
            if (lengthType == null) {
                row.plain[column] = (float) next(property.type());
            } else {
                readList(row, column, whole(next(lengthType), 0), property.type());
            }
        }
        if (binary == null && input.nextWord()) {
            throw input.error("this row has more values than the header gives a " + row.table.name());
        }
    }

    private void readList(Row row, int column, int length, PlyType type) throws IOException {
        for (int item = 0; item < length; item++) {
            double value = next(type);
            if (column == row.cornerList) {
                row.corners.add(whole(value, -1));
            } else if (column == row.coordinateList) {
                row.coordinates.add(value);
            }
        }
    }

    private int whole(double value, int least) {
        if (value < least || value != (int) value) {
            throw input.error("expected a count or a vertex's number, not " + Node.Numeral.spell(value));
        }
        return (int) value;
    }

    private double next(PlyType type) throws IOException {
        if (binary != null) {
            return type.read(binary, input.take(type.bytes()));
        }
        if (atRowStart ? !input.nextWordOfAnyLine() : !input.nextWord()) {
            throw atRowStart ? input.cutShort() : input.error("this row has fewer values than the header announces");
        }
        atRowStart = false;
        return input.number();
    }
}
