package org.glintfarm.image;

import java.io.IOException;
import org.glintfarm.scene.Image;

/** An {@link Image} while a reader fills it. Whatever a file holds, the tracer gets values that it can add up. */
final class Texels {
    static final long MOST = 1 << 29;
    private static final float BRIGHTEST = 1e12f;

    /** The largest half float. A sun that was too bright for that format has become infinity. */
    private static final float FOR_INFINITY = 65504;

    private final int width;
    private final int height;
    private final float[] rgb;

    Texels(int width, int height) {
        this.width = width;
        this.height = height;
        this.rgb = new float[3 * width * height];
    }

    /** Refuses a header's size before memory is spent on it. {@code room} is the most that the file could hold. */
    static void checkSize(long width, long height, long room, long most) throws IOException {
        String size = width + " x " + height + " pixels";
        if (width < 1 || height < 1 || width > room / height) {
            throw new IOException("the file is cut short or damaged: it can't hold the " + size + " of its header");
        }
        if (width * height > most) {
            throw new IOException("it has " + size + ", and a picture may have at most " + most);
        }
    }

    void set(int x, int y, int channel, float value) {
        float finite = value == Float.POSITIVE_INFINITY ? FOR_INFINITY : Math.min(value, BRIGHTEST);
        rgb[3 * (y * width + x) + channel] = finite > 0 ? finite : 0;
    }

    Image image() {
        return new Image(width, height, rgb);
    }
}
