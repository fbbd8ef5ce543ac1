package org.glintfarm.geometry;

/** A point that a ray reached, in its primitive's coordinates, and what the primitive says of it. */
final class Contact {
    double x;
    double y;
    double z;

    /** Of unit length, towards the front. */
    double normalX;

    double normalY;
    double normalZ;

    /** How far rounding left the point in front of the surface. */
    double height;

    /** The size of the numbers that place the surface along its normal; its tests' errors grow with this. */
    double magnitude;

    /** The weights of a triangle's second and third corners. */
    double second;

    double third;

    /** Sets the normal to this direction, and returns the length that it had. */
    double face(double towardsX, double towardsY, double towardsZ) {
        double length = Math.sqrt(towardsX * towardsX + towardsY * towardsY + towardsZ * towardsZ);
        double scale = 1 / (length + Double.MIN_NORMAL);
        normalX = towardsX * scale;
        normalY = length > 0 ? towardsY * scale : 1;
        normalZ = towardsZ * scale;
        return length;
    }

    double alongNormal(double towardsX, double towardsY, double towardsZ) {
        return towardsX * normalX + towardsY * normalY + towardsZ * normalZ;
    }

    /** How much of a box with these extents lies along the normal. */
    double extentAlongNormal(double extentX, double extentY, double extentZ) {
        return Math.abs(extentX * normalX) + Math.abs(extentY * normalY) + Math.abs(extentZ * normalZ);
    }
}
