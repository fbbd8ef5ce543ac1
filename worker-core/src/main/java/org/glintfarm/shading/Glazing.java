package org.glintfarm.shading;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.LANE_BITS;
import static org.glintfarm.lanes.Lanes.NO_BITS;
import static org.glintfarm.lanes.Packet.ROW;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Slot;

/** {@link Material.Pbr#asPhong} for a group of rays, each with its own factors on the material's values. */
final class Glazing {
    // Rows of the factors on the colour in each term, and of what the clear boundary adds.
    private static final int METAL = 0;
    private static final int GLAZE = Lanes.COUNT;
    private static final int SHARP = 2 * Lanes.COUNT;
    private static final int PEAK = 3 * Lanes.COUNT;
    private static final int SPREAD = 4 * Lanes.COUNT;
    private static final int CLEAR = 5 * Lanes.COUNT;

    // Rows of the paint.
    private static final int COLOR = Paint.rowOf(Slot.COLOR);
    private static final int METALLIC = Paint.rowOf(Slot.METALLIC);
    private static final int ROUGHNESS = Paint.rowOf(Slot.ROUGHNESS);
    private static final int TRANSMISSION = Paint.rowOf(Slot.TRANSMISSION);

    private static final int SMOOTHEST = Float.floatToRawIntBits((float) Material.Pbr.SMOOTHEST_HIGHLIGHT);
    private static final int ONE = Float.floatToRawIntBits(1);

    /** The slots that have a say. */
    static final int SLOTS = Paint.bitOf(Slot.COLOR)
            | Paint.bitOf(Slot.METALLIC)
            | Paint.bitOf(Slot.ROUGHNESS)
            | Paint.bitOf(Slot.TRANSMISSION);

    private final float[] shares = new float[6 * Lanes.COUNT];

    /** Overwrites some {@code lanes} of a group in the rows of {@link Finishes}. */
    void shade(Material.Pbr pbr, float[] paint, int group, int lanes, float[] finishes) {
        divide(pbr, paint, group);
        narrow((float) pbr.roughness(), paint, group, lanes, finishes);
        Rgb colour = pbr.color();
        for (int channel = 0; channel < 3; channel++) {
            float base = (float) (channel == 0 ? colour.red() : channel == 1 ? colour.green() : colour.blue());
            reflect(base, paint, channel * ROW + group, lanes, finishes);
            if (pbr.transmission() > 0) {
                transmit(base, pbr.thin(), paint, channel * ROW + group, lanes, finishes);
            }
        }
    }

    private void divide(Material.Pbr pbr, float[] paint, int group) {
        float glaze = (float) pbr.glaze();
        FloatVector metal = fromArray(FLOATS, paint, METALLIC + group).mul((float) pbr.metallic());
        FloatVector smooth = fromArray(FLOATS, paint, ROUGHNESS + group).fma((float) -pbr.roughness(), 1);
        FloatVector entering = metal.fma(glaze - 1, 1 - glaze);
        FloatVector sharp = smooth.mul(smooth);
        FloatVector clear = fromArray(FLOATS, paint, TRANSMISSION + group)
                .mul((float) pbr.transmission())
                .mul(smooth)
                .mul(entering);
        metal.intoArray(shares, METAL);
        metal.fma(-glaze, glaze).intoArray(shares, GLAZE);
        sharp.intoArray(shares, SHARP);
        clear.intoArray(shares, CLEAR);
        float diffused = (float) Material.Pbr.METAL_DIFFUSED;
        metal.fma(sharp.fma(-diffused, diffused), entering.sub(clear)).abs().intoArray(shares, SPREAD);
    }

    private void narrow(float roughness, float[] paint, int group, int lanes, float[] finishes) {
        VectorMask<Float> others = LANE_BITS.and(lanes).eq(NO_BITS).cast(FLOATS);
        FloatVector rough = fromArray(FLOATS, paint, ROUGHNESS + group)
                .mul(roughness)
                .reinterpretAsInts()
                .max(SMOOTHEST)
                .reinterpretAsFloats();
        FloatVector square = rough.mul(rough);
        FloatVector peak = broadcast(FLOATS, 0.25f).div(square.mul(square));
        peak.intoArray(shares, PEAK);
        peak.fma(8, -2)
                .reinterpretAsInts()
                .max(ONE)
                .reinterpretAsFloats()
                .blend(fromArray(FLOATS, finishes, Finishes.SHININESS + group), others)
                .intoArray(finishes, Finishes.SHININESS + group);
    }

    private void reflect(float base, float[] paint, int at, int lanes, float[] finishes) {
        VectorMask<Float> others = LANE_BITS.and(lanes).eq(NO_BITS).cast(FLOATS);
        FloatVector colour = fromArray(FLOATS, paint, COLOR + at).mul(base);
        FloatVector reflected = colour.fma(fromArray(FLOATS, shares, METAL), fromArray(FLOATS, shares, GLAZE));
        colour.mul(fromArray(FLOATS, shares, SPREAD))
                .blend(fromArray(FLOATS, finishes, Finishes.DIFFUSE + at), others)
                .intoArray(finishes, Finishes.DIFFUSE + at);
        reflected
                .mul(fromArray(FLOATS, shares, PEAK))
                .blend(fromArray(FLOATS, finishes, Finishes.SPECULAR + at), others)
                .intoArray(finishes, Finishes.SPECULAR + at);
        reflected
                .mul(fromArray(FLOATS, shares, SHARP))
                .blend(fromArray(FLOATS, finishes, Finishes.REFLECTION + at), others)
                .intoArray(finishes, Finishes.REFLECTION + at);
    }

    private void transmit(float base, boolean thin, float[] paint, int at, int lanes, float[] finishes) {
        VectorMask<Float> others = LANE_BITS.and(lanes).eq(NO_BITS).cast(FLOATS);
        FloatVector colour = fromArray(FLOATS, paint, COLOR + at).mul(base);
        colour.sqrt()
                .blend(colour, NO_BITS.eq(thin ? 0 : 1).cast(FLOATS))
                .mul(fromArray(FLOATS, shares, CLEAR))
                .blend(fromArray(FLOATS, finishes, Finishes.TRANSMISSION + at), others)
                .intoArray(finishes, Finishes.TRANSMISSION + at);
    }
}
