package org.glintfarm.integrator;

import java.util.List;
import org.glintfarm.bsdf.Bsdf;
import org.glintfarm.bsdf.Bsdfs;
import org.glintfarm.bsdf.Vertex;
import org.glintfarm.geometry.Surfaces;
import org.glintfarm.geometry.World;
import org.glintfarm.lanes.Rays;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Material;
import org.glintfarm.shading.Paint;

/** Makes a path's vertex of what one ray of a packet met. For one thread. */
final class Encounter {
    final Surfaces surfaces;
    final Vertex vertex = new Vertex();

    /** The surface's {@link Surfaces#CLEARANCE}, on the side that the ray came from. */
    final Triple clearance = new Triple();

    /** Must be applied to a packet before its rays are visited. */
    final Paint paint;

    private final Material[] materials;

    private final Bsdfs bsdfs = new Bsdfs(vertex);

    Encounter(List<Material> materials, World world, Surfaces surfaces) {
        this.materials = materials.stream().map(Material::plain).toArray(Material[]::new);
        this.surfaces = surfaces;
        this.paint = new Paint(world, surfaces);
    }

    /** The ray's own {@code rows} start {@code at} that place. */
    Bsdf visit(int ray, float[] rows, int at) {
        vertex.view.load(rows, at + Rays.DIRECTION).scale(-1);
        vertex.normal.load(surfaces.rows, Surfaces.NORMAL + ray);
        vertex.tint.load(surfaces.rows, Surfaces.TINT + ray);
        paint.dress(ray, vertex);
        vertex.entering = (surfaces.entering() >>> ray & 1) != 0;
        clearance.load(surfaces.rows, Surfaces.CLEARANCE + ray).scale(vertex.entering ? 1 : -1);
        if (vertex.normal.dot(clearance) < 0) {
            // A blended normal that faced away from the ray was turned right round. It need only lean towards it.
            vertex.normal.reflect(vertex.view).scale(-1);
        }
        return bsdfs.of(materials[surfaces.materials[ray]]);
    }
}
