package org.glintfarm.model;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Splits a PLY file's vertices wherever its faces give them colours or texture coordinates of their own. */
final class PlyCorners {
    private static final int VERTEX = 0;
    private static final int COORDINATES = 1;
    private static final int COLOUR = 2;
    private static final int NONE = -1;

    private final Triples splits = new Triples();
    private final Welder coordinates = new Welder();
    private final Welder colours = new Welder();
    private final Ints corners = new Ints(4);
    private int[] rgb = new int[0];
    private PlyType colourType = PlyType.UCHAR;

    void useColours(int[] columns, PlyType type) {
        rgb = columns;
        colourType = type;
    }

    /** The face's corners among the split vertices, valid until the next call. */
    Ints of(PlyRows.Row face, IntUnaryOperator checked) {
        int colour =
                rgb.length == 0 ? NONE : colours.numberOf(face.plain[rgb[0]], face.plain[rgb[1]], face.plain[rgb[2]]);
        corners.clear();
        for (int corner = 0; corner < face.corners.size(); corner++) {
            int mapped = 2 * corner + 1 < face.coordinates.size()
                    ? coordinates.numberOf(face.coordinates.get(2 * corner), face.coordinates.get(2 * corner + 1), 0)
                    : NONE;
            corners.add(splits.numberOf(checked.applyAsInt(face.corners.get(corner)), mapped, colour));
        }
        return corners;
    }

    boolean isEmpty() {
        return splits.size() == 0;
    }

    /** The file's vertex of each split one. */
    IntStream vertices() {
        return IntStream.range(0, splits.size()).map(split -> splits.get(split, VERTEX));
    }

    Surface split(Surface vertices) {
        int count = splits.size();
        Surface copies = vertices.with(new int[0], count, split -> splits.get(split, VERTEX));
        float[] tints = Surface.gather(colours.values(3), 3, count, split -> splits.get(split, COLOUR));
        VertexColours.decode(tints, colourType);
        float[] mapped = Surface.gather(coordinates.values(2), 2, count, split -> splits.get(split, COORDINATES));
        return new Surface(
                copies.positions(),
                copies.triangles(),
                copies.normals(),
                tints.length > 0 ? tints : copies.colours(),
                mapped.length > 0 ? mapped : copies.coordinates());
    }
}
