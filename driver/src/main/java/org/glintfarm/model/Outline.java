package org.glintfarm.model;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.glintfarm.scene.Vec3;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/** The corners of a polygon, convex or not, and the n - 2 triangles that cover it and face the same way. */
public final class Outline {
    /** Ear clipping can take time by the square of this. */
    public static final int MAX_CORNERS = 10_000;

    private static final double AREA_ROUNDING = 1e-6;

    private final List<Vec3> points;
    /** Points out of the front, and is twice the area long. */
    private final Vec3 normal;

    public Outline(List<Vec3> points) {
        this.points = points;
        Vec3 sum = Vec3.ZERO;
        for (int corner = 2; corner < points.size(); corner++) {
            sum = sum.plus(normalOf(0, corner - 1, corner));
        }
        normal = sum;
    }

    /** How far the corners stray from one plane. */
    public double warp() {
        double farthest = 0;
        for (Vec3 point : points) {
            farthest = Math.max(farthest, Math.abs(point.minus(points.get(0)).dot(normal)));
        }
        return farthest == 0 ? 0 : farthest / normal.length();
    }

    /** Whether the triangles that fan out from the first corner all face the front, as those of a convex polygon do. */
    boolean isFan() {
        for (int corner = 2; corner < points.size(); corner++) {
            Vec3 blade = normalOf(0, corner - 1, corner);
            if (blade.dot(normal) <= 0 && blade.length() > 0) {
                return false;
            }
        }
        return true;
    }

    /** Three corner numbers for each triangle; empty if no triangles cover the polygon, since its edges cross. */
    public Optional<int[]> triangles() {
        int[] corners = new int[3 * (points.size() - 2)];
        if (isFan()) {
            Arrays.setAll(corners, at -> at % 3 == 0 ? 0 : at / 3 + at % 3);
            return Optional.of(corners);
        }
        try {
            return clipEars(corners) ? Optional.of(corners) : Optional.empty();
        } catch (IllegalStateException noEarLeft) {
            return Optional.empty();
        }
    }

    /** Repeated and straight corners need no triangle; theirs stay at corner 0, without area. */
    private boolean clipEars(int[] corners) {
        Geometry ears = PolygonTriangulator.triangulate(new GeometryFactory().createPolygon(flatRing()));
        double covered = 0;
        for (int ear = 0; ear < ears.getNumGeometries(); ear++) {
            Coordinate[] ring = ears.getGeometryN(ear).getCoordinates();
            int a = (int) ring[0].getZ();
            int b = (int) ring[1].getZ();
            int c = (int) ring[2].getZ();
            double facing = normalOf(a, b, c).get(steepestAxis()) / normal.get(steepestAxis());
            corners[3 * ear] = a;
            corners[3 * ear + 1] = facing < 0 ? c : b;
            corners[3 * ear + 2] = facing < 0 ? b : c;
            covered += Math.abs(facing);
        }
        return Math.abs(covered - 1) <= AREA_ROUNDING;
    }

    /** The polygon as seen along its steepest axis. Each corner carries its number as z. */
    private Coordinate[] flatRing() {
        int axis = steepestAxis();
        Coordinate[] ring = new Coordinate[points.size() + 1];
        for (int at = 0; at < ring.length; at++) {
            int corner = at % points.size();
            Vec3 point = points.get(corner);
            ring[at] = new Coordinate(point.get((axis + 1) % 3), point.get((axis + 2) % 3), corner);
        }
        return ring;
    }

    private int steepestAxis() {
        double largest = normal.magnitude();
        return Math.abs(normal.x()) == largest ? 0 : Math.abs(normal.y()) == largest ? 1 : 2;
    }

    private Vec3 normalOf(int a, int b, int c) {
        return points.get(b).minus(points.get(a)).cross(points.get(c).minus(points.get(a)));
    }
}
