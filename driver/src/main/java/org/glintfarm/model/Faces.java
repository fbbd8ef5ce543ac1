package org.glintfarm.model;

import java.util.Arrays;
import org.glintfarm.scene.Vec3;

/** Collects a file's faces as triangles. Each is a fan until the vertices are known and show it to be concave. */
final class Faces {
    private final ModelInput input;
    private final Ints triangles;
    /** For each face of more than three corners: where its fan starts, and how many corners it has. */
    private final Ints polygons = new Ints(0);

    Faces(ModelInput input, int expectedTriangles) {
        this.input = input;
        triangles = new Ints(3 * expectedTriangles);
    }

    /** Three vertex numbers each. A reader may append plain triangles itself. */
    Ints triangles() {
        return triangles;
    }

    /** A face of fewer than three corners has no surface, and is left out. */
    void add(Ints corners) {
        if (corners.size() > 3) {
            polygons.add(triangles.size());
            polygons.add(corners.size());
        }
        for (int corner = 2; corner < corners.size(); corner++) {
            triangles.add(corners.get(0));
            triangles.add(corners.get(corner - 1));
            triangles.add(corners.get(corner));
        }
        input.checkCount(triangles.size() / 3, "triangles");
    }

    int[] finish(float[] positions) {
        int[] result = triangles.toArray();
        for (int at = 0; at < polygons.size(); at += 2) {
            recut(result, polygons.get(at), polygons.get(at + 1), positions);
        }
        return result;
    }

    /** A face whose edges cross has no right answer, and stays a fan. */
    private void recut(int[] result, int start, int count, float[] positions) {
        int[] vertices = new int[count];
        Vec3[] points = new Vec3[count];
        for (int corner = 0; corner < count; corner++) {
            vertices[corner] = result[start + (corner < 2 ? corner : 3 * corner - 4)];
            points[corner] = Vec3.of(positions, 3 * vertices[corner]);
        }
        Outline outline = new Outline(Arrays.asList(points));
        if (outline.isFan()) {
            return;
        }
        if (count > Outline.MAX_CORNERS) {
            throw input.fileError("a concave face may have at most " + Outline.MAX_CORNERS + " corners, not " + count);
        }
        outline.triangles().ifPresent(corners -> {
            for (int at = 0; at < corners.length; at++) {
                result[start + at] = vertices[corners[at]];
            }
        });
    }
}
