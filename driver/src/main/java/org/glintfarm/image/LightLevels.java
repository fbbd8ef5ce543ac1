package org.glintfarm.image;

import java.io.IOException;
import java.util.Arrays;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Image;
import org.glintfarm.scene.PixelFormat;
import org.glintfarm.storage.Location;

/** Linear light through sRGB's curve, which goes on past white. Premultiplied light is already as it looks on black. */
record LightLevels(Image light, int step) implements Levels {
    /** The file is decoded whole, which a preview of a poster is not worth. */
    private static final long MOST_PIXELS_TO_THIN = 40_000_000;

    static LightLevels read(Location file, int longestSide) throws IOException {
        Image light = LinearImages.read(file, longestSide == Integer.MAX_VALUE ? Texels.MOST : MOST_PIXELS_TO_THIN);
        return new LightLevels(light, Pixels.step(light.width(), light.height(), longestSide));
    }

    @Override
    public int width() {
        return (light.width() - 1) / step + 1;
    }

    @Override
    public int height() {
        return (light.height() - 1) / step + 1;
    }

    @Override
    public PixelFormat.Depth depth() {
        return PixelFormat.Depth.FLOAT;
    }

    @Override
    public double[] row(int y, int channel) {
        double[] row = new double[width()];
        float[] rgb = light.rgb();
        Arrays.setAll(
                row,
                x -> channel == ALPHA
                        ? WHITE
                        : WHITE * Encoding.SRGB.fromLinear(rgb[3 * step * (y * light.width() + x) + channel]));
        return row;
    }
}
