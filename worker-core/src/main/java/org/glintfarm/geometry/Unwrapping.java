package org.glintfarm.geometry;

import org.glintfarm.sampling.Series;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Mesh;
import org.glintfarm.scene.Particles;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Vec3;

/** Gives each point of a shape its texture coordinates. Pictures stand upright, and read the right way from the front. */
@FunctionalInterface
interface Unwrapping {
    /** Fills in a site from its point, all in the shape's own coordinates. May overwrite the point. */
    void locate(int element, int set, Site site);

    /** See {@link Chart#survey}. Most shapes take the whole picture. */
    default float survey(int element, int set, Site site) {
        site.u = 0.5f;
        site.v = 0.5f;
        return 1;
    }

    static Unwrapping of(Shape shape) {
        if (shape instanceof Mesh mesh) {
            return new MeshUnwrapping(mesh);
        } else if (shape instanceof Shape.Facets facets) {
            Sheet[] sheets = Sheet.over(facets.corners());
            return (element, set, site) -> sheets[element].locate(site);
        } else if (shape instanceof Particles particles) {
            float[] spheres = particles.spheres();
            return (element, set, site) ->
                    globe(spheres[4 * element], spheres[4 * element + 1], spheres[4 * element + 2], site);
        } else if (shape instanceof Shape.Sphere sphere) {
            Triple centre = Triple.of(sphere.center());
            return (element, set, site) -> globe(centre.x, centre.y, centre.z, site);
        } else if (shape instanceof Shape.Cone cone) {
            return label(cone);
        }
        Shape.Plane plane = (Shape.Plane) shape;
        Sheet tile = Sheet.at(plane.point(), plane.normal(), 1, 1);
        return (element, set, site) -> tile.locate(site);
    }

    /** Longitude and latitude: the picture's top is at +y, and its middle faces +z. */
    private static void globe(float centreX, float centreY, float centreZ, Site site) {
        float x = site.point.x - centreX;
        float y = site.point.y - centreY;
        float z = site.point.z - centreZ;
        float fromAxis = (float) Math.sqrt(x * x + z * z);
        float slope = y / (fromAxis + Float.MIN_NORMAL);
        site.u = 0.5f + Series.angle(x, z);
        site.v = 2 * Series.angle(fromAxis, y);
        site.alongU.set(z, 0, -x).scale(2 * Series.PI);
        site.alongV.set(slope * x, -fromAxis, slope * z).scale(Series.PI);
    }

    /** Once around, with the picture's top at the apex. */
    private static Unwrapping label(Shape.Cone cone) {
        Vec3 spine = cone.base().minus(cone.apex());
        Sheet lid = Sheet.at(cone.apex(), spine.times(-1), 1, 1);
        Triple down = Triple.of(spine);
        float flare = (float) (cone.baseRadius() - cone.apexRadius());
        return (element, set, site) -> {
            lid.locate(site);
            float x = site.u;
            float z = site.v;
            float widening = flare / ((float) Math.sqrt(x * x + z * z) + 1e-18f);
            site.u = 0.5f + Series.angle(x, z);
            site.v = site.point.dot(down) / down.dot(down);
            site.alongU.set(lid.right()).scale(z).add(lid.down(), -x).scale(2 * Series.PI);
            site.alongV.set(down).add(lid.right(), x * widening).add(lid.down(), z * widening);
        };
    }
}
