package org.glintfarm.shading;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Packet.ROW;

import java.util.List;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rows;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Slot;

/** Works a packet's {@link Paint} into its {@link Finishes}. Each term is made anew, so a column needn't be loaded again. */
public final class Retouching {
    private final Finishes finishes;
    private final Paint paint;
    private final List<Material> materials;
    private final Glazing glazing = new Glazing();
    private final float[] terms = new float[3 * ROW];

    public Retouching(Finishes finishes, Paint paint, List<Material> materials) {
        this.finishes = finishes;
        this.paint = paint;
        this.materials = materials;
    }

    public void apply(long entering) {
        for (int met = 0; met < paint.count; met++) {
            Material material = materials.get(paint.materials[met]);
            Material plain = material.plain();
            long rays = paint.raysOf[met];
            scale(
                    met,
                    Finishes.EMISSION,
                    Slot.EMISSION,
                    Slot.EMISSION,
                    material.glowsBehind() ? rays : rays & entering);
            if (plain instanceof Material.Pbr pbr) {
                glaze(pbr, paint.slotsOf[met], rays);
            } else if (plain instanceof Material.Unlit) {
                scale(met, Finishes.AMBIENT, Slot.COLOR, Slot.COLOR, rays);
            } else {
                scale(met, Finishes.DIFFUSE, Slot.COLOR, Slot.COLOR, rays);
                scale(met, Finishes.AMBIENT, Slot.AMBIENT, Slot.OCCLUSION, rays);
                scale(met, Finishes.SPECULAR, Slot.SPECULAR, Slot.SPECULAR, rays);
                scale(met, Finishes.REFLECTION, Slot.REFLECTION, Slot.REFLECTION, rays);
                scale(met, Finishes.TRANSMISSION, Slot.TRANSMISSION, Slot.TRANSMISSION, rays);
            }
        }
    }

    private void glaze(Material.Pbr pbr, int slots, long rays) {
        if ((slots & Glazing.SLOTS) == 0) {
            return;
        }
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            glazing.shade(pbr, paint.rows, group, Packet.lanes(rays, group), finishes.rows);
        }
        if ((slots & (Paint.bitOf(Slot.METALLIC) | Paint.bitOf(Slot.ROUGHNESS))) != 0) {
            finishes.polish(rays);
        }
    }

    /** Sets a term to the material's own times the factor of a slot, and of an {@code other} if that differs. */
    private void scale(int met, int row, Slot slot, Slot other, long rays) {
        if ((paint.slotsOf[met] & (Paint.bitOf(slot) | Paint.bitOf(other))) == 0) {
            return;
        }
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            finishes.splatFront(paint.materials[met], row, terms);
            multiply(Paint.rowOf(slot) + group);
            if (other != slot) {
                multiply(Paint.rowOf(other) + group);
            }
            Rows.merge(terms, 0, ROW, Packet.lanes(rays, group), finishes.rows, row + group);
        }
    }

    private void multiply(int factors) {
        for (int at = 0; at < 3 * ROW; at += ROW) {
            fromArray(FLOATS, terms, at)
                    .mul(fromArray(FLOATS, paint.rows, factors + at))
                    .intoArray(terms, at);
        }
    }
}
