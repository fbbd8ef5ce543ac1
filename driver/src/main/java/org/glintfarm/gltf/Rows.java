package org.glintfarm.gltf;

/** An accessor's numbers: {@code width} for each element. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Rows(float[] values, int width) {
    int count() {
        return values.length / width;
    }

    /** These columns of these rows. It is the array itself if that is all of it; {@code rows} must ascend. */
    float[] select(int[] rows, int firstColumn, int columns) {
        if (rows.length == count() && columns == width) {
            return values;
        }
        float[] chosen = new float[rows.length * columns];
        for (int row = 0; row < rows.length; row++) {
            System.arraycopy(values, rows[row] * width + firstColumn, chosen, row * columns, columns);
        }
        return chosen;
    }
}
