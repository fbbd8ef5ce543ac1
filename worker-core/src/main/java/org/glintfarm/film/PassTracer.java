package org.glintfarm.film;

import static org.glintfarm.lanes.Packet.ROW;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.glintfarm.geometry.Crossings;
import org.glintfarm.geometry.Intersector;
import org.glintfarm.geometry.Surfaces;
import org.glintfarm.geometry.World;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.sampling.CameraRays;
import org.glintfarm.sampling.Triple;
import org.glintfarm.sampling.Warp;
import org.glintfarm.scene.Pass;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Vec3;
import org.glintfarm.shading.Paint;

/** Finds the passes of a block with camera rays of its own, so they are the same under every integrator. For one thread. */
public final class PassTracer {
    /** First hits are smooth long before the light is. */
    private static final int MOST_RANDOM_SAMPLES = 256;

    /** Just under, so that a surface that covers exactly half counts. */
    private static final float HALF = Math.nextDown(0.5f);

    private final List<Pass> passes;
    private final CameraRays sampleRays;
    private final CameraRays centreRays;
    private final int mostSamples;
    private final Vec3 forward;
    private final float[] albedos;
    private final Intersector intersector;
    private final Rays rays = new Rays();
    private final Surfaces surfaces = new Surfaces();
    private final Crossings veils = new Crossings();
    private final float[] thresholds = new float[Packet.SIZE];
    private final Paint paint;
    private final Triple tint = new Triple();
    private final float[] rows;

    /** {@code sampleRays} are those that the integrator starts with; {@code centreRays} ignore the lens. */
    public PassTracer(List<Pass> passes, Scene scene, World world, CameraRays sampleRays, CameraRays centreRays) {
        this.passes = passes;
        this.paint = new Paint(world, surfaces);
        this.sampleRays = sampleRays;
        this.centreRays = centreRays;
        this.mostSamples = scene.tracing().sampler() instanceof Sampler.Sobol ? MOST_RANDOM_SAMPLES : Integer.MAX_VALUE;
        this.forward = scene.camera().direction().unit();
        this.albedos = new float[3 * scene.materials().size()];
        for (int material = 0; material < scene.materials().size(); material++) {
            scene.materials().get(material).albedo().into(albedos, 3 * material);
        }
        this.intersector =
                new Intersector(world, Collections.nCopies(scene.materials().size(), Rgb.BLACK));
        this.rows = new float
                [ROW * passes.stream().mapToInt(pass -> pass.channels().size()).sum()];
    }

    /** A row for each channel, which lasts until the next call. The block's light took {@code samples} samples. */
    public float[] trace(int blockX, int blockY, long pixels, int samples) {
        Arrays.fill(rows, 0);
        int count = Math.min(samples, mostSamples);
        if (passes.stream().anyMatch(Pass::isAveraged)) {
            for (int sample = 0; sample < count; sample++) {
                sampleRays.aim(blockX, blockY, sample, rays);
                record(meet(pixels, (HALF + Warp.goldenStep(sample)) % 1), true);
            }
            for (int at = 0; at < rows.length; at++) {
                rows[at] /= count;
            }
        }
        if (!passes.stream().allMatch(Pass::isAveraged)) {
            centreRays.aim(blockX, blockY, 0, rays);
            record(meet(pixels, HALF), false);
        }
        return rows;
    }

    /** In an integrator's units. */
    public long work() {
        return intersector.work();
    }

    /** Rays stop where more than {@code threshold} of them is covered. A shadow catcher counts as background. */
    private long meet(long pixels, float threshold) {
        long found = intersector.nearest(rays, pixels, /* fromCamera= */ true, surfaces, veils);
        Arrays.fill(thresholds, threshold);
        long hits = intersector.stopAtVeils(rays, found, veils, thresholds, surfaces);
        return hits & ~intersector.caught(surfaces, hits);
    }

    private void record(long hits, boolean averaged) {
        if (averaged) {
            paint.applyFiltered(rays, hits);
        }
        int row = 0;
        for (Pass pass : passes) {
            if (pass.isAveraged() == averaged) {
                switch (pass) {
                    case DEPTH -> storeDepths(hits, row);
                    case NORMAL -> addNormals(hits, row);
                    case ALBEDO -> addAlbedos(hits, row);
                    case OBJECT_ID -> storeIds(hits, row);
                }
            }
            row += ROW * pass.channels().size();
        }
    }

    private void storeDepths(long hits, int row) {
        Arrays.fill(rows, row, row + ROW, Rays.ENDLESS);
        for (long rest = hits; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            double cosine = 0;
            for (int axis = 0; axis < 3; axis++) {
                cosine += forward.get(axis) * rays.rows[Rays.DIRECTION + axis * ROW + ray];
            }
            rows[row + ray] = (float) (cosine * rays.rows[Rays.LIMIT + ray]);
        }
    }

    private void storeIds(long hits, int row) {
        for (long rest = hits; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            rows[row + ray] = surfaces.objects[ray] + 1f;
        }
    }

    private void addNormals(long hits, int row) {
        for (long rest = hits; rest != 0; rest = Packet.afterFirstRay(rest)) {
            for (int at = Packet.firstRay(rest); at < 3 * ROW; at += ROW) {
                rows[row + at] += surfaces.rows[Surfaces.NORMAL + at];
            }
        }
    }

    private void addAlbedos(long hits, int row) {
        for (long rest = hits; rest != 0; rest = Packet.afterFirstRay(rest)) {
            int ray = Packet.firstRay(rest);
            paint.dye(Slot.COLOR, ray, tint.load(surfaces.rows, Surfaces.TINT + ray));
            for (int channel = 0; channel < 3; channel++) {
                float albedo = albedos[3 * surfaces.materials[ray] + channel] * tint.get(channel);
                rows[row + channel * ROW + ray] += Math.min(1, albedo);
            }
        }
    }
}
