package org.glintfarm.sampling;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.glintfarm.lanes.Lanes.FLOATS;

import java.util.Arrays;
import org.glintfarm.lanes.Lanes;
import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.Filter;
import org.glintfarm.scene.Sampler;
import org.jspecify.annotations.Nullable;

/** Where one sample of each pixel of a block lies, in the picture and on the lens. For one thread. */
final class SamplePositions {
    static final int X = 0;
    static final int Y = Packet.ROW;

    /** Each ray's pixel, from its block's corner. */
    private static final float[] PIXELS = new float[2 * Packet.ROW];

    static {
        for (int ray = 0; ray < Packet.SIZE; ray++) {
            PIXELS[X + ray] = Packet.column(ray);
            PIXELS[Y + ray] = Packet.row(ray);
        }
    }

    /** The rows {@link #X} and {@link #Y}, in pixels from the block's corner. */
    final float[] inBlock = new float[2 * Packet.ROW];

    /** Likewise, two numbers in [0, 1). */
    final float[] onLens = new float[2 * Packet.ROW];

    private final Sampler sampler;
    private final @Nullable FilterWarp warp;
    private final Draws draws;
    private int enteredX = Integer.MIN_VALUE;
    private int enteredY;
    private int placedSample = -1;

    SamplePositions(Sampler sampler, Filter filter) {
        this.sampler = sampler;
        this.warp = filter == Filter.BOX || sampler instanceof Sampler.Quincunx ? null : FilterWarp.of(filter);
        this.draws = new Draws(sampler);
    }

    void placeInBlock(int blockX, int blockY, int sample) {
        if (sampler instanceof Sampler.Sobol) {
            draw(Draws.PIXEL, blockX, blockY, sample, inBlock);
        } else if (sample == placedSample) {
            return; // the other patterns are the same in every block
        } else if (sampler instanceof Sampler.Grid grid) {
            int cellRow = sample / grid.side();
            repeat((sample % grid.side() + 0.5) / grid.side(), (cellRow + 0.5) / grid.side());
        } else {
            double spread = sample == 0 ? 0 : ((Sampler.Quincunx) sampler).spread();
            repeat(0.5 + (sample % 2 == 0 ? spread : -spread), 0.5 + (sample > 2 ? spread : -spread));
        }
        if (warp != null) {
            warp.apply(inBlock, X);
            warp.apply(inBlock, Y);
        }
        for (int at = 0; at < inBlock.length; at += Lanes.COUNT) {
            fromArray(FLOATS, inBlock, at).add(fromArray(FLOATS, PIXELS, at)).intoArray(inBlock, at);
        }
        placedSample = sample;
    }

    void placeOnLens(int blockX, int blockY, int sample) {
        draw(Draws.LENS, blockX, blockY, sample, onLens);
    }

    private void repeat(double x, double y) {
        Arrays.fill(inBlock, X, X + Packet.SIZE, (float) x);
        Arrays.fill(inBlock, Y, Y + Packet.SIZE, (float) y);
    }

    private void draw(int pair, int blockX, int blockY, int sample, float[] rows) {
        if (blockX != enteredX || blockY != enteredY) {
            draws.enter(blockX, blockY);
            enteredX = blockX;
            enteredY = blockY;
        }
        Arrays.fill(draws.samples, sample);
        draws.draw(pair, Packet.ALL, rows, X);
    }
}
