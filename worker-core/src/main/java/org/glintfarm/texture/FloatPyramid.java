package org.glintfarm.texture;

import static org.glintfarm.lanes.Packet.ROW;

import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.Image;

/** The pyramid of an {@link Image}, which is linear and opaque. */
final class FloatPyramid extends Pyramid {
    private final float[][] levels;

    FloatPyramid(Image image) {
        super(image.width(), image.height());
        levels = new float[top + 1][];
        levels[0] = image.rgb();
        for (int level = 1; level <= top; level++) {
            levels[level] = new float[3 * widthOf(level) * heightOf(level)];
            fill(level);
        }
    }

    @Override
    void addRow(int level, int y, float weight, float[] light) {
        int count = widthOf(level);
        for (int x = 0; x < count; x++) {
            for (int channel = 0; channel < 3; channel++) {
                light[CHANNELS * x + channel] += weight * levels[level][3 * (y * count + x) + channel];
            }
        }
    }

    @Override
    void store(int level, int texel, float[] light) {
        System.arraycopy(light, 0, levels[level], 3 * texel, 3);
    }

    @Override
    int touch(int level, int start, int end, int span) {
        float[] texels = levels[level];
        int width = widthOf(level);
        int sum = 0;
        for (int at = start; at < end; at += width) {
            sum += Float.floatToRawIntBits(texels[3 * at] + texels[3 * (at + span)]);
        }
        return sum;
    }

    @Override
    void add(Quads quads, long rays, int first, int end, float[] sums, int at) {
        float[] level = levels[quads.level];
        for (long rest = rays; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            for (int corner = ray; corner < 4 * ROW; corner += ROW) {
                for (int channel = first; channel < end; channel++) {
                    float value = channel < 3 ? level[3 * quads.places[corner] + channel] : 1;
                    sums[at + channel * ROW + ray] += quads.weights[corner] * value;
                }
            }
        }
    }
}
