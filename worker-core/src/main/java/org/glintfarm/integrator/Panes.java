package org.glintfarm.integrator;

import java.util.List;
import org.glintfarm.bsdf.Bsdf;
import org.glintfarm.bsdf.Bsdfs;
import org.glintfarm.geometry.Crossings;
import org.glintfarm.geometry.Intersector;
import org.glintfarm.geometry.Surfaces;
import org.glintfarm.geometry.World;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;

/**
 * Dims a path's shadow rays by what they went through: blended surfaces, and smooth thin panes. A pane lets through
 * just what it would of a scattered ray, so both ways of finding a light agree. For one thread.
 */
final class Panes {
    private final Intersector intersector;
    private final boolean[] mayBePane;
    private final Surfaces surfaces = new Surfaces();
    private final Encounter encounter;
    private final int[] crossed = new int[Packet.SIZE];
    private final Triple passing = new Triple();
    private final Triple light = new Triple();

    Panes(List<Material> materials, World world, Intersector intersector) {
        this.intersector = intersector;
        this.mayBePane = new boolean[materials.size()];
        for (int material = 0; material < mayBePane.length; material++) {
            mayBePane[material] = Bsdfs.mayBePane(materials.get(material));
        }
        this.encounter = new Encounter(materials, world, surfaces);
    }

    /** What an {@link Intersector} needs to know to let shadow rays through panes. */
    static List<Rgb> transmissionsOf(List<Material> materials) {
        return materials.stream()
                .map(material -> Bsdfs.mayBePane(material) ? Rgb.WHITE : Rgb.BLACK)
                .toList();
    }

    /** Multiplies three rows of {@code lights}. A pane is a bounce to a scattered ray, so only {@code most} are open. */
    void dim(Rays rays, long open, float[] lights, int most) {
        Crossings crossings = intersector.crossed();
        long active = open & crossings.rays();
        for (int layer = 0; active != 0; active = crossings.reaching(++layer, active)) {
            long glazed = 0;
            for (long rest = active; rest != 0; rest = Packet.afterFirstRay(rest)) {
                int ray = Packet.firstRay(rest);
                crossed[ray] = layer == 0 ? 0 : crossed[ray];
                glazed |= mayBePane[crossings.material(ray, layer)] && crossed[ray]++ < most ? 1L << ray : 0;
            }
            if (glazed != 0) {
                intersector.describe(rays, glazed, crossings, layer, surfaces);
                encounter.paint.applySharp(rays, glazed);
            }
            for (long rest = active; rest != 0; rest = Packet.afterFirstRay(rest)) {
                int ray = Packet.firstRay(rest);
                float opacity = crossings.opacity(ray, layer);
                passing.fill(1 - opacity);
                if ((glazed >>> ray & 1) != 0) {
                    Bsdf bsdf = encounter.visit(ray, rays.rows, ray);
                    passing.add(bsdf.straightThrough(), opacity);
                }
                light.load(lights, ray).multiply(passing).store(lights, ray);
            }
        }
    }
}
