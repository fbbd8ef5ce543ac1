package org.glintfarm.scene;

import java.io.Serializable;
import java.util.List;

/** A surface in its own coordinates. A ray that meets its front enters the material. */
public sealed interface Shape extends Serializable
        permits Shape.Sphere, Shape.Plane, Shape.Cone, Shape.Facets, Mesh, Particles {

    /** The tightest box around the transformed shape; empty for one without end. */
    Bounds bounds(Transform transform);

    /** How many triangles, spheres, cones or planes this is. */
    default int primitiveCount() {
        return 1;
    }

    record Sphere(Vec3 center, double radius) implements Shape {
        @Override
        public Bounds bounds(Transform transform) {
            return Bounds.around(transform.point(center), transform.reach().times(radius));
        }
    }

    /** Its front is the side that the normal points to. */
    record Plane(Vec3 point, Vec3 normal) implements Shape {
        @Override
        public Bounds bounds(Transform transform) {
            return Bounds.EMPTY;
        }
    }

    /** Open at both ends; equal radii make a cylinder. */
    record Cone(Vec3 base, Vec3 apex, double baseRadius, double apexRadius) implements Shape {
        @Override
        public Bounds bounds(Transform transform) {
            Vec3 axis = apex.minus(base).unit();
            Vec3 across = axis.cross(Math.abs(axis.x()) < 0.5 ? Vec3.X : Vec3.Y).unit();
            Vec3 rim = new Transform(across, axis.cross(across), Vec3.ZERO, Vec3.ZERO)
                    .then(transform)
                    .reach();
            return Bounds.around(transform.point(base), rim.times(baseRadius))
                    .union(Bounds.around(transform.point(apex), rim.times(apexRadius)));
        }
    }

    /** A few flat triangles, such as those of one polygon: three corners each, counter-clockwise from the front. */
    record Facets(List<Vec3> corners) implements Shape {
        public Facets {
            corners = List.copyOf(corners);
        }

        @Override
        public Bounds bounds(Transform transform) {
            return Bounds.of(corners, transform);
        }

        @Override
        public int primitiveCount() {
            return corners.size() / 3;
        }
    }
}
