package org.glintfarm.geometry;

import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.SceneObject;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.jspecify.annotations.Nullable;

/** One object's primitives, in the coordinates of the hierarchy that holds them. */
final class Part {
    private static final float[] NONE = {};

    /** The {@link SceneObject#id} that this was made from. */
    final int object;

    final int material;
    final Primitive kind;

    /** Each primitive's floats or, for triangles, x y z of each vertex. */
    final float[] values;

    /** Three vertex numbers for each triangle; empty for the other kinds. */
    final int[] corners;

    /** For each vertex, or empty. */
    final float[] normals;

    /** For each vertex or sphere, or empty. */
    final float[] colours;

    final @Nullable Instance instance;

    /** All bits set for a mesh with texture coordinates, otherwise none. */
    final int mapped;

    private Part(
            SceneObject source,
            Primitive kind,
            float[] values,
            int[] corners,
            float[] normals,
            float[] colours,
            @Nullable Instance instance) {
        this.object = source.id();
        this.material = source.material();
        this.kind = kind;
        this.values = values;
        this.corners = corners;
        this.normals = normals;
        this.colours = colours;
        this.instance = instance;
        this.mapped = source.shape() instanceof Mesh mesh
                        && !mesh.mapping().coordinates().isEmpty()
                ? -1
                : 0;
    }

    static Part instanced(SceneObject source, Instance instance) {
        return new Part(source, Primitive.INSTANCE, instance.box(), new int[0], NONE, NONE, instance);
    }

    /** The object's shape moved by {@code transform}, which must keep the shape of spheres and cones. */
    static Part baked(SceneObject source, Transform transform) {
        Shape shape = source.shape();
        double scale = transform.x().length();
        if (shape instanceof Mesh mesh) {
            float[] positions = moved(mesh.positions(), 3, transform);
            float[] normals = moved(mesh.normals(), 3, transform.forNormals());
            return triangles(source, positions, mesh.triangles(), normals, mesh.colours(), transform);
        } else if (shape instanceof Shape.Facets facets) {
            int[] corners = new int[facets.corners().size()];
            float[] positions = new float[3 * corners.length];
            for (int corner = 0; corner < corners.length; corner++) {
                corners[corner] = corner;
                transform.point(facets.corners().get(corner)).into(positions, 3 * corner);
            }
            return triangles(source, positions, corners, NONE, NONE, transform);
        } else if (shape instanceof Particles particles) {
            return plain(source, Primitive.SPHERE, moved(particles.spheres(), 4, transform), particles.colours());
        } else if (shape instanceof Shape.Sphere sphere) {
            float[] values = {0, 0, 0, (float) (sphere.radius() * scale)};
            transform.point(sphere.center()).into(values, 0);
            return plain(source, Primitive.SPHERE, values, NONE);
        } else if (shape instanceof Shape.Cone cone) {
            float[] values = Cones.values(
                    transform.point(cone.base()),
                    transform.point(cone.apex()),
                    cone.baseRadius() * scale,
                    cone.apexRadius() * scale);
            return plain(source, Primitive.CONE, values, NONE);
        }
        Shape.Plane plane = (Shape.Plane) shape;
        Vec3 normal = transform.forNormals().direction(plane.normal());
        return plain(source, Primitive.PLANE, Planes.values(transform.point(plane.point()), normal), NONE);
    }

    private static Part plain(SceneObject source, Primitive kind, float[] values, float[] colours) {
        return new Part(source, kind, values, new int[0], NONE, colours, null);
    }

    private static Part triangles(
            SceneObject source,
            float[] positions,
            int[] corners,
            float[] normals,
            float[] colours,
            Transform transform) {
        int[] wound = corners;
        if (transform.determinant() < 0) {
            // A mirror image runs the other way round, and the outside must stay the front.
            wound = corners.clone();
            for (int at = 0; at < wound.length; at += 3) {
                wound[at + 1] = corners[at + 2];
                wound[at + 2] = corners[at + 1];
            }
        }
        return new Part(source, Primitive.TRIANGLE, positions, wound, normals, colours, null);
    }

    /** Packed points (x y z) or, with a stride of 4, spheres (x y z radius). */
    private static float[] moved(float[] packed, int stride, Transform transform) {
        if (transform.isIdentity()) {
            return packed;
        }
        double scale = transform.x().length();
        float[] moved = new float[packed.length];
        for (int at = 0; at < packed.length; at += stride) {
            transform.point(Vec3.of(packed, at)).into(moved, at);
            if (stride == 4) {
                moved[at + 3] = (float) (packed[at + 3] * scale);
            }
        }
        return moved;
    }

    int size() {
        return kind == Primitive.TRIANGLE ? corners.length / 3 : values.length / kind.rows;
    }

    /** Copies one primitive's floats to the start of {@code target}. */
    void read(int element, float[] target) {
        if (kind != Primitive.TRIANGLE) {
            System.arraycopy(values, element * kind.rows, target, 0, kind.rows);
            return;
        }
        for (int corner = 0; corner < 3; corner++) {
            int vertex = 3 * corners[3 * element + corner];
            target[3 * corner] = values[vertex];
            target[3 * corner + 1] = values[vertex + 1];
            target[3 * corner + 2] = values[vertex + 2];
        }
    }
}
