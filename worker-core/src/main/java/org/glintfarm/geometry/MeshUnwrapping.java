package org.glintfarm.geometry;

import java.util.List;
import java.util.stream.Stream;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Bounds;
import org.glintfarm.scene.Mapping;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;

/** A mesh's own coordinates. One that has none takes the picture from whichever side of its box a triangle faces most. */
final class MeshUnwrapping implements Unwrapping {
    private final Mesh mesh;

    /** For each axis, the side that faces along it and then the opposite one. */
    private final Sheet[] sides;

    MeshUnwrapping(Mesh mesh) {
        Bounds box = mesh.bounds(Transform.IDENTITY);
        this.mesh = mesh;
        this.sides = (mesh.mapping().coordinates().isEmpty() ? Stream.of(Vec3.X, Vec3.Y, Vec3.Z) : Stream.<Vec3>empty())
                .flatMap(axis -> Stream.of(axis, axis.times(-1)))
                .map(normal -> Sheet.covering(List.of(box.min(), box.max()), normal, true))
                .toArray(Sheet[]::new);
    }

    /** A set that the mesh lacks is its first. */
    static float[] coordinates(Mapping mapping, int set) {
        List<float[]> sets = mapping.coordinates();
        return sets.get(set < sets.size() ? set : 0);
    }

    @Override
    public void locate(int element, int set, Site site) {
        int a = mesh.triangles()[3 * element];
        int b = mesh.triangles()[3 * element + 1];
        int c = mesh.triangles()[3 * element + 2];
        Triple ab = leave(a, vertex(b, site.alongU));
        Triple ac = leave(a, vertex(c, site.alongV));
        float x = ab.y * ac.z - ab.z * ac.y;
        float y = ab.z * ac.x - ab.x * ac.z;
        float z = ab.x * ac.y - ab.y * ac.x;
        // Of normal x (point - a). Its product with an edge is twice the area between that edge and the point.
        Triple to = leave(a, site.scratch.set(site.point));
        to.set(y * to.z - z * to.y, z * to.x - x * to.z, x * to.y - y * to.x).scale(1 / (x * x + y * y + z * z));
        float second = to.dot(ac);
        float third = -to.dot(ab);
        float[] opacities = mesh.mapping().opacities();
        if (opacities.length > 0) {
            site.opacity = (1 - second - third) * opacities[a] + second * opacities[b] + third * opacities[c];
        }
        if (sides.length > 0) {
            int axis = Math.abs(x) > Math.max(Math.abs(y), Math.abs(z)) ? 0 : Math.abs(y) > Math.abs(z) ? 1 : 2;
            sides[2 * axis + ((axis == 0 ? x : axis == 1 ? y : z) < 0 ? 1 : 0)].locate(site);
            return;
        }
        float[] uv = coordinates(mesh.mapping(), set);
        site.u = (1 - second - third) * uv[2 * a] + second * uv[2 * b] + third * uv[2 * c];
        site.v = (1 - second - third) * uv[2 * a + 1] + second * uv[2 * b + 1] + third * uv[2 * c + 1];
        // Only packets need these, and their Locator finds them a vector at a time.
        site.alongU.fill(0);
        site.alongV.fill(0);
    }

    @Override
    public float survey(int element, int set, Site site) {
        if (sides.length > 0) {
            return Unwrapping.super.survey(element, set, site);
        }
        float[] uv = coordinates(mesh.mapping(), set);
        float perimeter = 0;
        site.u = 0;
        site.v = 0;
        for (int corner = 0; corner < 3; corner++) {
            int at = 2 * mesh.triangles()[3 * element + corner];
            int next = 2 * mesh.triangles()[3 * element + (corner + 1) % 3];
            site.u += uv[at] / 3;
            site.v += uv[at + 1] / 3;
            perimeter += Math.abs(uv[next] - uv[at]) + Math.abs(uv[next + 1] - uv[at + 1]);
        }
        return perimeter / 3;
    }

    private Triple vertex(int number, Triple point) {
        float[] all = mesh.positions();
        return point.set(all[3 * number], all[3 * number + 1], all[3 * number + 2]);
    }

    private Triple leave(int number, Triple point) {
        float[] all = mesh.positions();
        return point.set(point.x - all[3 * number], point.y - all[3 * number + 1], point.z - all[3 * number + 2]);
    }
}
