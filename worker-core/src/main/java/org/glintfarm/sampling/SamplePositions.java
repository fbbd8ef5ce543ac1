package org.glintfarm.sampling;

import org.glintfarm.lanes.Packet;
import org.glintfarm.scene.Sampler;

/** Where one sample of each pixel of a block lies, in pixels from the block's corner. */
final class SamplePositions {
    final float[] x = new float[Packet.SIZE];
    final float[] y = new float[Packet.SIZE];

    private final Sampler sampler;
    private int placedSample = -1;

    SamplePositions(Sampler sampler) {
        this.sampler = sampler;
    }

    void place(int blockX, int blockY, int sample) {
        if (sampler instanceof Sampler.Sobol sobol) {
            scatter(Sobol.key(0, sobol.seed(), sobol.frame()), blockX, blockY, sample);
        } else if (sample == placedSample) {
            return; // the other patterns are the same in every block
        } else if (sampler instanceof Sampler.Grid grid) {
            int cellRow = sample / grid.side();
            repeat((sample % grid.side() + 0.5) / grid.side(), (cellRow + 0.5) / grid.side());
        } else {
            double spread = sample == 0 ? 0 : ((Sampler.Quincunx) sampler).spread();
            repeat(0.5 + (sample % 2 == 0 ? spread : -spread), 0.5 + (sample > 2 ? spread : -spread));
        }
        placedSample = sample;
    }

    private void repeat(double inPixelX, double inPixelY) {
        for (int ray = 0; ray < Packet.SIZE; ray++) {
            x[ray] = (float) (Packet.column(ray) + inPixelX);
            y[ray] = (float) (Packet.row(ray) + inPixelY);
        }
    }

    private void scatter(long seed, int blockX, int blockY, int sample) {
        int first = Sobol.firstDigits(sample);
        int second = Sobol.secondDigits(sample);
        for (int ray = 0; ray < Packet.SIZE; ray++) {
            long key = Sobol.key(seed, blockX + Packet.column(ray), blockY + Packet.row(ray));
            x[ray] = Packet.column(ray) + Sobol.scramble(first, (int) key);
            y[ray] = Packet.row(ray) + Sobol.scramble(second, (int) (key >>> 32));
        }
    }
}
