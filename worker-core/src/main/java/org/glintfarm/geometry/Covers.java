package org.glintfarm.geometry;

import java.util.List;
import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.Material;
import org.jspecify.annotations.Nullable;

/** Tells how much of a surface is there for one kind of ray: the camera's, or any other. For one thread. */
final class Covers {
    final boolean anyHoles;
    final boolean anyBackless;

    private final @Nullable Stencil[] stencils;

    private final boolean[] backless;
    private final boolean[] catches;
    private final boolean anyCatches;
    private final Probe probe;

    Covers(World world, boolean forCamera, Probe probe) {
        List<Material> materials = world.materials;
        this.probe = probe;
        this.stencils = world.stencils;
        this.backless = new boolean[stencils.length];
        this.catches = new boolean[stencils.length];
        boolean holes = false;
        boolean backs = false;
        for (int place = 0; place < stencils.length; place++) {
            Material material = materials.get(place);

            catches[place] = material.catchesShadows();
            backless[place] =
                    catches[place] || (forCamera && material.cover().hidesBack() && !isClearSolid(material.plain()));
            holes |= stencils[place] != null;
            backs |= backless[place];
        }
        this.anyHoles = holes;
        this.anyBackless = backs;
        this.anyCatches = materials.stream().anyMatch(Material::catchesShadows);
    }

    private static boolean isClearSolid(Material plain) {
        return plain instanceof Material.Pbr pbr
                ? pbr.transmission() > 0 && !pbr.thin()
                : plain instanceof Material.Phong phong && !phong.transmission().isBlack();
    }

    /** Whether a ray may pass. Unless it {@code mindsBacks}, a search leaves a solid's back to {@link #hiddenBacks}. */
    boolean isPartial(int material, boolean mindsBacks) {
        return (anyHoles && stencils[material] != null) || (anyBackless && mindsBacks && backless[material]);
    }

    /** Those of {@code found} that have stopped at a solid back that is not there for them. */
    long hiddenBacks(Surfaces surfaces, long found) {
        return meeting(backless, surfaces, found & ~surfaces.entering());
    }

    long caught(Surfaces surfaces, long found) {
        return anyCatches ? meeting(catches, surfaces, found) : 0;
    }

    private static long meeting(boolean[] materials, Surfaces surfaces, long rays) {
        long meeting = 0;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            meeting |= materials[surfaces.materials[Packet.firstRay(rest)]] ? rest & -rest : 0;
        }
        return meeting;
    }

    /** From 0, where the ray meets nothing, to 1, where it stops. */
    float opacity(float[] rows, int ray, float distance, long hit, int material) {

        if (backless[material] && !probe.meetsFront(rows, ray, distance, hit)) {
            return 0;
        }
        Stencil stencil = stencils[material];
        return stencil == null ? 1 : probe.opacity(rows, ray, distance, hit, stencil);
    }
}
