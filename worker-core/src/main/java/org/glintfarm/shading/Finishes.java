package org.glintfarm.shading;

import static org.glintfarm.lanes.Packet.ROW;

import java.util.Arrays;
import java.util.List;
import org.glintfarm.geometry.Surfaces;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.lanes.Rows;
import org.glintfarm.sampling.Series;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;

/** The Phong terms of the material that each ray of a packet met, as rows. For one thread. */
public final class Finishes {
    public static final int REFLECTION = 0;
    public static final int TRANSMISSION = 3 * ROW;

    /** The index of refraction that the ray leaves, over the one that it enters. */
    public static final int INDEX_RATIO = 6 * ROW;

    static final int EMISSION = 7 * ROW;

    /** The material's ambient term times the scene's. */
    static final int AMBIENT = 10 * ROW;

    static final int DIFFUSE = 13 * ROW;
    static final int SPECULAR = 16 * ROW;
    static final int SHININESS = 19 * ROW;

    /** 1 for Blinn's highlight, 0 for Phong's. */
    static final int BLINN = 20 * ROW;

    /** Of the solid that a ray crossed to meet a back. */
    private static final int ABSORPTION = 21 * ROW;

    private static final int TERMS = 24;

    public final float[] rows = new float[TERMS * ROW];

    /** The terms of each material's back, then of its front. */
    private final float[] sides;

    /** The side whose terms each ray's column holds. Neighbouring blocks mostly meet the same, and copy nothing. */
    private final int[] loaded = new int[Packet.SIZE];

    private long glossy;
    private long scattering;
    private long absorbing;

    /** {@code sides} comes from {@link #tabulate}, and may be shared. */
    public Finishes(float[] sides) {
        this.sides = sides;
        Arrays.fill(loaded, -1);
    }

    public static float[] tabulate(List<Material> materials, Rgb ambient) {
        float[] sides = new float[2 * TERMS * materials.size()];
        for (int side = 0; side < 2 * materials.size(); side++) {
            Material.Phong phong = materials.get(side / 2).asPhong();
            boolean front = side % 2 == 1;
            int at = side * TERMS;
            phong.reflection().into(sides, at + REFLECTION / ROW);
            phong.transmission().into(sides, at + TRANSMISSION / ROW);
            sides[at + INDEX_RATIO / ROW] = (float) (front ? 1 / phong.ior() : phong.ior());
            boolean glows = front || materials.get(side / 2).glowsBehind();
            (glows ? phong.emission() : Rgb.BLACK).into(sides, at + EMISSION / ROW);
            phong.ambient().times(ambient).into(sides, at + AMBIENT / ROW);
            Material plain = materials.get(side / 2).plain();
            if (plain instanceof Material.Unlit unlit) {
                // Unlike emission, this term always shows on both sides and takes the vertices' colours.
                unlit.color().into(sides, at + AMBIENT / ROW);
                Rgb.BLACK.into(sides, at + EMISSION / ROW);
            }
            phong.diffuse().into(sides, at + DIFFUSE / ROW);
            phong.specular().into(sides, at + SPECULAR / ROW);
            sides[at + SHININESS / ROW] = (float) phong.shininess();
            sides[at + BLINN / ROW] = phong.highlight() == Material.Highlight.BLINN ? 1 : 0;
            if (!front && plain instanceof Material.Pbr pbr && !pbr.thin()) {
                pbr.absorption().into(sides, at + ABSORPTION / ROW);
            }
        }
        return sides;
    }

    public void gather(Surfaces surfaces, long rays) {
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            // Where a group's ends agree, the rays between them mostly do too.
            int group = Packet.firstGroup(rest);
            int first = Packet.firstRay(rest);
            int last = Packet.lastRay(rest ^ Packet.afterFirstGroup(rest));
            int side = sideOf(surfaces, first);
            if (loaded[first] != side && first != last && side == sideOf(surfaces, last)) {
                loadGroup(group, side);
            }
        }
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            int side = sideOf(surfaces, ray);
            if (loaded[ray] != side) {
                load(ray, side);
            }
        }
    }

    private static int sideOf(Surfaces surfaces, int ray) {
        return 2 * surfaces.materials[ray] + (int) (surfaces.entering() >>> ray & 1);
    }

    private void loadGroup(int group, int side) {
        Arrays.fill(loaded, group, group + Lanes.COUNT, side);
        Rows.splat(sides, side * TERMS, 1, TERMS / 3, rows, group);
        classify((long) Lanes.first(Lanes.COUNT) << group, side);
    }

    private void load(int ray, int side) {
        loaded[ray] = side;
        for (int term = 0; term < TERMS; term++) {
            rows[term * ROW + ray] = sides[side * TERMS + term];
        }
        classify(1L << ray, side);
    }

    private void classify(long rays, int side) {
        glossy = isBlack(side, SPECULAR) ? glossy & ~rays : glossy | rays;
        scattering = isBlack(side, REFLECTION) && isBlack(side, TRANSMISSION) ? scattering & ~rays : scattering | rays;
        absorbing = isBlack(side, ABSORPTION) ? absorbing & ~rays : absorbing | rays;
    }

    /** Fills the first group of three rows with the term at {@code row} of a material's front. */
    void splatFront(int material, int row, float[] target) {
        Rows.splat(sides, (2 * material + 1) * TERMS + row / ROW, 1, 1, target, 0);
    }

    /** Notes that textures may have given some rays a highlight and a reflection that their material lacks. */
    void polish(long rays) {
        glossy |= rays;
        scattering |= rays;
    }

    /** Takes off three rows of {@code weights} what was absorbed on the way to the {@code hits}. */
    public void absorb(Rays rays, long hits, float[] weights) {
        for (long rest = hits & absorbing; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            for (int at = ray; at < 3 * ROW; at += ROW) {
                weights[at] *= Series.decay(rows[ABSORPTION + at] * rays.rows[Rays.LIMIT + ray]);
            }
        }
    }

    private boolean isBlack(int side, int row) {
        int at = side * TERMS + row / ROW;
        return sides[at] == 0 && sides[at + 1] == 0 && sides[at + 2] == 0;
    }

    /** The rays whose material has a highlight. */
    long glossy() {
        return glossy;
    }

    /** The rays whose material reflects or transmits. */
    public long scattering() {
        return scattering;
    }
}
