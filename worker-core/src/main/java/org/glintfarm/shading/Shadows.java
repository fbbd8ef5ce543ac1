package org.glintfarm.shading;

import static org.glintfarm.lanes.Packet.ROW;

import java.util.List;
import java.util.Set;
import org.glintfarm.geometry.Crossings;
import org.glintfarm.geometry.Intersector;
import org.glintfarm.geometry.Surfaces;
import org.glintfarm.geometry.World;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Slot;
import org.jspecify.annotations.Nullable;

/**
 * Whitted's shadows: a clear surface lets through its transmission. Where textures vary that, the surface is stained,
 * and each crossing is shaded to find it. For one thread.
 */
public final class Shadows {
    private static final Set<Slot> PBR_STAINS = Set.of(Slot.COLOR, Slot.METALLIC, Slot.ROUGHNESS, Slot.TRANSMISSION);

    private final Intersector intersector;

    /** Null if nothing is stained. */
    private final @Nullable Stains stains;

    /**
     * @param intersector made with {@link #transmissionsOf} the materials
     * @param finishes from {@link Finishes#tabulate}
     */
    public Shadows(World world, Intersector intersector, List<Material> materials, float[] finishes) {
        this.intersector = intersector;
        this.stains = materials.stream().anyMatch(Shadows::isStained) ? new Stains(world, materials, finishes) : null;
    }

    /** What an {@link Intersector} is to let through, which is everything for a stained material. */
    public static List<Rgb> transmissionsOf(List<Material> materials) {
        return materials.stream()
                .map(material ->
                        isStained(material) ? Rgb.WHITE : material.asPhong().transmission())
                .toList();
    }

    private static boolean isStained(Material material) {
        return material.textures().stream()
                .anyMatch(use -> material.plain() instanceof Material.Pbr pbr
                        ? pbr.transmission() > 0 && PBR_STAINS.contains(use.slot())
                        : use.slot() == Slot.TRANSMISSION
                                && !material.asPhong().transmission().isBlack());
    }

    /** Returns those of {@code active} that light gets along, and dims three rows of it. May overwrite their limits. */
    public long cast(Rays rays, long active, float[] light, int at) {
        long open = intersector.unblocked(rays, active, light, at);
        if (stains != null) {
            stains.dim(intersector, rays, open, light, at);
        }
        return open;
    }

    private static final class Stains {
        private final boolean[] stained;
        private final Surfaces surfaces = new Surfaces();
        private final Paint paint;
        private final Finishes finishes;
        private final Retouching retouching;

        Stains(World world, List<Material> materials, float[] table) {
            this.stained = new boolean[materials.size()];
            for (int material = 0; material < stained.length; material++) {
                stained[material] = isStained(materials.get(material));
            }
            this.paint = new Paint(world, surfaces);
            this.finishes = new Finishes(table);
            this.retouching = new Retouching(finishes, paint, materials);
        }

        void dim(Intersector intersector, Rays rays, long open, float[] light, int at) {
            Crossings crossings = intersector.crossed();
            long active = open & crossings.rays();
            for (int layer = 0; active != 0; active = crossings.reaching(++layer, active)) {
                long met = 0;
                for (long rest = active; rest != 0; rest = Packet.afterFirstRay(rest)) {
                    met |= stained[crossings.material(Packet.firstRay(rest), layer)] ? rest & -rest : 0;
                }
                if (met != 0) {
                    intersector.describe(rays, met, crossings, layer, surfaces);
                    paint.applySharp(rays, met);
                    finishes.gather(surfaces, met);
                    retouching.apply(surfaces.entering());
                    filter(crossings, layer, met, light, at);
                }
            }
        }

        private void filter(Crossings crossings, int layer, long rays, float[] light, int at) {
            for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
                int ray = Packet.firstRay(rest);
                float opacity = crossings.opacity(ray, layer);
                for (int channel = ray; channel < 3 * ROW; channel += ROW) {
                    light[at + channel] *= 1 - opacity + opacity * finishes.rows[Finishes.TRANSMISSION + channel];
                }
            }
        }
    }
}
