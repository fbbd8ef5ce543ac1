package org.glintfarm.shading;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.NO_BITS;
import static org.glintfarm.lanes.Packet.ROW;

import java.util.Arrays;
import org.glintfarm.bsdf.Vertex;
import org.glintfarm.geometry.Locator;
import org.glintfarm.geometry.Surfaces;
import org.glintfarm.geometry.World;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.lanes.Rows;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Slot;
import org.glintfarm.texture.Coating;
import org.glintfarm.texture.Lookup;
import org.glintfarm.texture.Palette;

/** The factor that textures put on each {@link Slot} where a packet's rays met surfaces. It also tilts their normals. For one thread. */
public final class Paint {
    private static final int ONE = Float.floatToRawIntBits(1);

    private static final float[] NO_WAY = new float[Packet.SIZE];

    /** Three rows for each slot; 1 where there is no texture. */
    final float[] rows = new float[Slot.values().length * 3 * ROW];

    /** The textured materials that were met, each with its rays and a bit for each slot that it fills. */
    final int[] materials = new int[Packet.SIZE];

    final long[] raysOf = new long[Packet.SIZE];
    final int[] slotsOf = new int[Packet.SIZE];
    int count;

    final Relief relief;

    private final Palette palette;
    private final Surfaces surfaces;
    private final Locator locator;
    private final Lookup lookup = new Lookup();
    private final float[] widths = new float[Packet.SIZE];
    private final float[] factors = new float[Lanes.COUNT];
    private long painted;
    private int lastOnlyMaterial = -1;

    /** A bit for each slot whose rows are not all 1. */
    private int used;

    public Paint(World world, Surfaces surfaces) {
        this.palette = world.palette();
        this.surfaces = surfaces;
        this.locator = new Locator(world.atlas());
        this.relief = new Relief(surfaces, locator, lookup);
        Arrays.fill(rows, 1);
    }

    @SuppressWarnings("EnumOrdinal") // Never stored.
    static int rowOf(Slot slot) {
        return slot.ordinal() * 3 * ROW;
    }

    @SuppressWarnings("EnumOrdinal")
    static int bitOf(Slot slot) {
        return 1 << slot.ordinal();
    }

    /** Reads textures as wide as camera rays see them, that had come as far as {@code travelled} says when they started. */
    public void applyFiltered(Rays rays, long hits, float[] travelled) {
        if (sort(hits)) {
            for (long rest = painted; rest != 0; rest = Packet.afterFirstGroup(rest)) {
                widen(rays.rows, travelled, Packet.firstGroup(rest));
            }
            read(rays, true);
        }
    }

    /** The same, for rays that come straight from the camera. */
    public void applyFiltered(Rays rays, long hits) {
        applyFiltered(rays, hits, NO_WAY);
    }

    /** Reads textures at single points, as light sampling does. */
    public void applySharp(Rays rays, long hits) {
        if (sort(hits)) {
            read(rays, false);
        }
    }

    private void widen(float[] rays, float[] travelled, int group) {
        fromArray(FLOATS, rays, Rays.LIMIT + group)
                .add(fromArray(FLOATS, travelled, group))
                .fma(palette.spread, palette.startWidth)
                .intoArray(widths, group);
    }

    /** Forgets the last packet, and sorts this one by material. False if none has textures. */
    private boolean sort(long hits) {
        if (palette.isEmpty()) {
            return false;
        }
        count = 0;
        painted = 0;
        relief.tilted = 0;
        for (long left = hits; left != 0; ) {
            int material = surfaces.materials[Packet.firstRay(left)];
            long alike = Rows.equal(surfaces.materials, material, left);
            if (palette.coatingsOf(material).length > 0) {
                materials[count] = material;
                slotsOf[count] = 0;
                raysOf[count++] = alike;
                painted |= alike;
            }
            left ^= alike;
        }
        wipe(count == 1 && painted == hits ? materials[0] : -1);
        return painted != 0;
    }

    /** A material that is all that two packets in a row meet overwrites its own factors. */
    private void wipe(int onlyMaterial) {
        if (onlyMaterial < 0 || onlyMaterial != lastOnlyMaterial) {
            for (; used != 0; used &= used - 1) {
                int row = Integer.numberOfTrailingZeros(used) * 3 * ROW;
                Arrays.fill(rows, row, row + 3 * ROW, 1);
            }
        }
        lastOnlyMaterial = onlyMaterial;
    }

    private void read(Rays rays, boolean filtered) {
        for (int set : palette.sets) {
            boolean located = false;
            for (int met = 0; met < count; met++) {
                for (Coating coating : palette.coatingsOf(materials[met])) {
                    if (coating.set() == set) {
                        if (!located) {
                            locate(rays, set, filtered);
                            located = true;
                        }
                        lay(coating, rays, met);
                    }
                }
            }
        }
    }

    private void locate(Rays rays, int set, boolean filtered) {
        locator.locate(surfaces, painted, set);
        if (filtered) {
            locator.spots.widen(rays, painted, widths);
        }
    }

    private void lay(Coating coating, Rays view, int met) {
        long rays = raysOf[met];
        lookup.read(coating, locator.spots, rays);
        for (int coat = 0; coat < coating.coats.length; coat++) {
            for (Slot.Use use : coating.coats[coat].uses) {
                if (use.slot() == Slot.NORMAL) {
                    relief.tilt(use, coat * Lookup.COAT, view, rays);
                } else {
                    fill(use, coat * Lookup.COAT, palette.isNumber(use.slot(), materials[met]), rays);
                    slotsOf[met] |= bitOf(use.slot());
                    used |= bitOf(use.slot());
                }
            }
        }
    }

    private void fill(Slot.Use use, int read, boolean isNumber, long rays) {
        int first = read + Lookup.firstRow(use.channel()) * ROW;
        int stride = use.channel() == Slot.Channel.ALL ? ROW : 0;
        float strength = use.slot() == Slot.OCCLUSION ? (float) use.strength() : 1;
        for (long rest = rays; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            int group = Packet.firstGroup(rest);
            int lanes = Packet.lanes(rays, group);
            if (isNumber) {
                average(first + group, stride, strength);
                Rows.merge(factors, 0, 0, lanes, rows, rowOf(use.slot()) + group);
            } else {
                Rows.merge(lookup.rows, first + group, stride, lanes, rows, rowOf(use.slot()) + group);
            }
        }
    }

    /** Leaves a number from 0 to 1 in the factors. */
    private void average(int at, int stride, float strength) {
        fromArray(FLOATS, lookup.rows, at)
                .add(fromArray(FLOATS, lookup.rows, at + stride))
                .add(fromArray(FLOATS, lookup.rows, at + 2 * stride))
                .fma(strength / 3, 1 - strength)
                .reinterpretAsInts()
                .max(NO_BITS)
                .min(ONE)
                .reinterpretAsFloats()
                .intoArray(factors, 0);
    }

    public boolean covers(int ray) {
        return (painted >>> ray & 1) != 0;
    }

    /** Multiplies a colour by a ray's factor in a slot. */
    public Triple dye(Slot slot, int ray, Triple colour) {
        int at = rowOf(slot) + ray;
        return colour.set(colour.x * rows[at], colour.y * rows[at + Rays.Y], colour.z * rows[at + Rays.Z]);
    }

    /** Gives a path's vertex, which has its tint, the factors of a ray. */
    public void dress(int ray, Vertex vertex) {
        if (covers(ray) || vertex.dressed) {
            dye(Slot.COLOR, ray, vertex.tint);
            vertex.metallic = rows[rowOf(Slot.METALLIC) + ray];
            vertex.roughness = rows[rowOf(Slot.ROUGHNESS) + ray];
            vertex.transmission.load(rows, rowOf(Slot.TRANSMISSION) + ray);
            vertex.specular.load(rows, rowOf(Slot.SPECULAR) + ray);
            vertex.reflection.load(rows, rowOf(Slot.REFLECTION) + ray);
            vertex.dressed = covers(ray);
        }
    }
}
