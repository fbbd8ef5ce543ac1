package org.glintfarm.model;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Vec3;

/** Vertex normals for meshes whose files have none. */
public final class Normals {
    private Normals() {}

    /** The mesh made flat, or made smooth wherever it has no normals of its own. */
    public static Mesh shaded(Mesh mesh, boolean smooth) {
        float[] normals = new float[0];
        if (smooth) {
            float[] own = mesh.normals();
            normals = Arrays.copyOf(own, mesh.positions().length);
            average(
                    mesh.positions(),
                    mesh.triangles(),
                    normals,
                    sharing(mesh),
                    vertex -> own.length == 0 || Vec3.of(own, 3 * vertex).length() == 0);
        }
        return new Mesh(mesh.positions(), mesh.triangles(), normals, mesh.colours(), mesh.mapping());
    }

    /** The seams of a texture split vertices, which must not show as creases. */
    private static int[] sharing(Mesh mesh) {
        float[] positions = mesh.positions();
        boolean hasSeams = !mesh.mapping().coordinates().isEmpty();
        Welder points = new Welder();
        int[] sharing = new int[positions.length / 3];
        Arrays.setAll(
                sharing,
                at -> hasSeams ? points.numberOf(positions[3 * at], positions[3 * at + 1], positions[3 * at + 2]) : at);
        return sharing;
    }

    /** Exporters write NaN where a triangle has no area. Such a normal becomes zero, which means flat. */
    static void clean(float[] normals) {
        for (int at = 0; at < normals.length; at += 3) {
            if (!Float.isFinite(normals[at] + normals[at + 1] + normals[at + 2])) {
                Vec3.ZERO.into(normals, at);
            }
        }
    }

    /**
     * Gives the chosen vertices the mean normal of their triangles. Each counts by its angle there (Thürmer and
     * Wüthrich), so it doesn't matter how a face was cut into triangles. Vertices with the same number in {@code sharing} count as one.
     */
    static void average(float[] positions, int[] triangles, float[] normals, int[] sharing, IntPredicate chosen) {
        float[] sums = new float[positions.length];
        for (int at = 0; at < triangles.length; at++) {
            int first = at - at % 3;
            int vertex = 3 * triangles[at];
            Vec3 corner = Vec3.of(positions, vertex);
            Vec3 toNext =
                    Vec3.of(positions, 3 * triangles[first + (at + 1) % 3]).minus(corner);
            Vec3 toLast =
                    Vec3.of(positions, 3 * triangles[first + (at + 2) % 3]).minus(corner);
            Vec3 normal = toNext.cross(toLast);
            double length = normal.length();
            if (length > 0) {
                double angle = StrictMath.atan2(length, toNext.dot(toLast));
                int sum = 3 * sharing[triangles[at]];
                Vec3.of(sums, sum).plus(normal.times(angle / length)).into(sums, sum);
            }
        }
        for (int at = 0; at < sums.length; at += 3) {
            Vec3 sum = Vec3.of(sums, 3 * sharing[at / 3]);
            if (chosen.test(at / 3) && sum.length() > 0) {
                sum.unit().into(normals, at);
            }
        }
    }
}
