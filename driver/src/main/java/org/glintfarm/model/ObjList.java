package org.glintfarm.model;

import org.glintfarm.document.Place;

/** One of an OBJ file's lists. Its indices count from 1, or back from its end so far, and may name what comes later. */
final class ObjList {
    private final ModelInput input;
    private final String kind;
    private final int stride;
    private final Floats values = new Floats();
    private int count;
    private int farthestAhead;
    private Place whereAhead = Place.of("");

    ObjList(ModelInput input, String kind, int stride) {
        this.input = input;
        this.kind = kind;
        this.stride = stride;
    }

    void add(double first, double second, double third) {
        values.add(first);
        values.add(second);
        if (stride == 3) {
            values.add(third);
        }
        input.checkCount(++count, "vertices");
    }

    int count() {
        return count;
    }

    /** The index from 0. */
    int resolve(int written) {
        if (written == 0 || written < -count) {
            throw input.error(Place.quote(input.word()) + " names no " + kind + "; there are " + count
                    + " so far, counted from 1");
        }
        if (written > count && written > farthestAhead) {
            farthestAhead = written;
            whereAhead = input.place();
        }
        return written < 0 ? count + written : written - 1;
    }

    /** {@code absent} if there is no index, or no list: some files name normals without having any. */
    int resolveOr(int written, int absent) {
        return written == 0 || count == 0 ? absent : resolve(written);
    }

    /** Once the file is read. */
    float[] values() {
        if (farthestAhead > count) {
            throw whereAhead.error("a face names " + kind + " " + farthestAhead + ", but the file has " + count);
        }
        return values.toArray();
    }
}
