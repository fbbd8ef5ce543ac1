package org.glintfarm.texture;

import static java.util.Objects.requireNonNull;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.glintfarm.lanes.Lanes.FLOATS;
import static org.glintfarm.lanes.Lanes.INTS;
import static org.glintfarm.lanes.Packet.ROW;

import java.util.Map;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.Bitmap;
import org.glintfarm.scene.Encoding;

/** The pyramid of a {@link Bitmap}, in its own encoding. The first level is the bitmap's array; the rest add a third. */
final class BytePyramid extends Pyramid {
    /** Steps of linear light that are fine enough to tell the darkest codes apart. */
    private static final int STEPS = 1 << 14;

    private static final Map<Encoding, Tables> TABLES =
            Map.of(Encoding.SRGB, new Tables(Encoding.SRGB), Encoding.LINEAR, new Tables(Encoding.LINEAR));

    /** Put a code in the low bits of this float, and it is that much larger. */
    private static final float CARRIER = 0x1p23f;

    private static final int CARRIER_BITS = Float.floatToRawIntBits(CARRIER);

    /** Up to this code, sRGB is a straight line. */
    private static final int KNEE = 10;

    private final int[][] levels;
    private final Tables tables;
    private final boolean curved;

    private static final class Tables {
        final float[] light = new float[256];
        final byte[] codes = new byte[STEPS + 1];

        Tables(Encoding encoding) {
            for (int code = 0; code < light.length; code++) {
                light[code] = (float) encoding.toLinear(code / 255.0);
            }
            int code = 0;
            for (int step = 0; step <= STEPS; step++) {
                if (code < 255 && 2f * step / STEPS > light[code] + light[code + 1]) {
                    code++;
                }
                codes[step] = (byte) code;
            }
        }
    }

    BytePyramid(Bitmap bitmap, Encoding encoding) {
        super(bitmap.width(), bitmap.height());
        tables = requireNonNull(TABLES.get(encoding));
        curved = encoding == Encoding.SRGB;
        levels = new int[top + 1][];
        levels[0] = bitmap.argb();
        for (int level = 1; level <= top; level++) {
            levels[level] = new int[widthOf(level) * heightOf(level)];
            fill(level);
        }
    }

    @Override
    void addRow(int level, int y, float weight, float[] light) {
        int count = widthOf(level);
        for (int x = 0; x < count; x++) {
            int argb = levels[level][y * count + x];
            light[CHANNELS * x] += weight * tables.light[argb >> 16 & 255];
            light[CHANNELS * x + 1] += weight * tables.light[argb >> 8 & 255];
            light[CHANNELS * x + 2] += weight * tables.light[argb & 255];
            light[CHANNELS * x + 3] += weight * (argb >>> 24);
        }
    }

    @Override
    void store(int level, int texel, float[] light) {
        // Halves go to the even number, or each level would be a little more opaque than the last.
        int alpha = (int) Math.rint(light[3]);
        levels[level][texel] = alpha << 24 | code(light[0]) << 16 | code(light[1]) << 8 | code(light[2]);
    }

    private int code(float light) {
        return tables.codes[(int) (light * STEPS + 0.5f)] & 255;
    }

    @Override
    int touch(int level, int start, int end, int span) {
        int[] texels = levels[level];
        int width = widthOf(level);
        int sum = 0;
        for (int at = start; at < end; at += width) {
            sum += texels[at] + texels[at + span];
        }
        return sum;
    }

    @Override
    void add(Quads quads, long rays, int first, int end, float[] sums, int at) {
        if (quads.whole) {
            fetchAll(levels[quads.level], quads.places, quads.texels);
        } else {
            fetch(levels[quads.level], quads.places, rays, quads.texels);
        }
        int firstStraight = curved ? Math.max(first, 3) : first;
        for (int channel = first; channel < Math.min(end, firstStraight); channel++) {
            addCurved(quads, rays, 16 - 8 * channel, sums, at + channel * ROW);
        }
        for (long rest = firstStraight < end ? rays : 0; rest != 0; rest = Packet.afterFirstGroup(rest)) {
            addStraight(quads, Packet.firstGroup(rest), firstStraight, end, sums, at);
        }
    }

    /** The fewer instructions this takes, the more of its cache misses overlap. */
    private static void fetchAll(int[] level, int[] places, int[] texels) {
        for (int row = 0; row < 4 * ROW; row += ROW) {
            for (int at = row; at < row + Packet.SIZE; at++) {
                texels[at] = level[places[at]];
            }
        }
    }

    private static void fetch(int[] level, int[] places, long rays, int[] texels) {
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            texels[ray] = level[places[ray]];
            texels[ROW + ray] = level[places[ROW + ray]];
            texels[2 * ROW + ray] = level[places[2 * ROW + ray]];
            texels[3 * ROW + ray] = level[places[3 * ROW + ray]];
        }
    }

    /** The corners are spelled out so that each is loaded once for all channels. */
    private static void addStraight(Quads quads, int group, int first, int end, float[] sums, int at) {
        IntVector a = IntVector.fromArray(INTS, quads.texels, group);
        IntVector b = IntVector.fromArray(INTS, quads.texels, ROW + group);
        IntVector c = IntVector.fromArray(INTS, quads.texels, 2 * ROW + group);
        IntVector d = IntVector.fromArray(INTS, quads.texels, 3 * ROW + group);
        FloatVector ofA = fromArray(FLOATS, quads.weights, group);
        FloatVector ofB = fromArray(FLOATS, quads.weights, ROW + group);
        FloatVector ofC = fromArray(FLOATS, quads.weights, 2 * ROW + group);
        FloatVector ofD = fromArray(FLOATS, quads.weights, 3 * ROW + group);
        for (int channel = first; channel != end; channel++) {
            int shift = (16 - 8 * channel) & 31;
            FloatVector inA = a.lanewise(LSHR, shift).and(255).or(CARRIER_BITS).reinterpretAsFloats();
            FloatVector inB = b.lanewise(LSHR, shift).and(255).or(CARRIER_BITS).reinterpretAsFloats();
            FloatVector inC = c.lanewise(LSHR, shift).and(255).or(CARRIER_BITS).reinterpretAsFloats();
            FloatVector inD = d.lanewise(LSHR, shift).and(255).or(CARRIER_BITS).reinterpretAsFloats();
            FloatVector sum = inB.sub(CARRIER).fma(ofB, inA.sub(CARRIER).mul(ofA));
            sum = inD.sub(CARRIER).fma(ofD, inC.sub(CARRIER).fma(ofC, sum));
            int to = at + channel * ROW + group;
            sum.fma(broadcast(FLOATS, 1f / 255), fromArray(FLOATS, sums, to)).intoArray(sums, to);
        }
    }

    /** Decodes by the straight line plus a polynomial beyond the knee, which is right to a thirtieth of a code. */
    private static void addCurved(Quads quads, long rays, int shift, float[] sums, int row) {
        for (long rest = rays; rest != 0; ) {
            int group = Packet.firstGroup(rest);
            // Here, since the JIT inlines nothing after this much vector code.
            rest = Packet.afterFirstGroup(rest);
            FloatVector sum = FloatVector.zero(FLOATS);
            for (int corner = 0; corner < 4; corner++) {
                IntVector code = IntVector.fromArray(INTS, quads.texels, corner * ROW + group)
                        .lanewise(LSHR, shift)
                        .and(255)
                        .or(CARRIER_BITS);
                FloatVector beyond =
                        code.max(CARRIER_BITS + KNEE).reinterpretAsFloats().sub(CARRIER + KNEE);
                sum = beyond.fma(7.288252e-14f, -6.4548325e-11f)
                        .fma(beyond, broadcast(FLOATS, 3.6724206e-8f))
                        .fma(beyond, broadcast(FLOATS, 9.192267e-6f))
                        .fma(beyond, broadcast(FLOATS, -4.0991627e-6f))
                        .fma(beyond, code.reinterpretAsFloats().sub(CARRIER).mul(1 / (255 * 12.92f)))
                        .fma(fromArray(FLOATS, quads.weights, corner * ROW + group), sum);
            }
            sum.add(fromArray(FLOATS, sums, row + group)).intoArray(sums, row + group);
        }
    }
}
