package org.glintfarm.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.glintfarm.lanes.Packet;
import org.glintfarm.lanes.Rays;
import org.glintfarm.scene.RandomShapes;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.SceneBuilder;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;
import org.glintfarm.scene.Vec3;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Nanoseconds for each primitive built and each ray traced, on a million primitives. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgs = {"--add-modules=jdk.incubator.vector", "-XX:+UseParallelGC"})
public class KernelBenchmark {
    private static final int PRIMITIVES = 1_000_000;
    private static final int PACKETS = 4096;

    @Param({"triangles", "spheres"})
    public String primitives;

    private final Surfaces surfaces = new Surfaces();
    private final float[] light = new float[3 * Packet.ROW];
    private final List<Rays> coherent = new ArrayList<>();
    private final List<Rays> scattered = new ArrayList<>();
    private Part part;
    private Intersector intersector;
    private int next;

    @Setup
    public void prepare() {
        RandomShapes random = new RandomShapes(0);
        Shape shape = primitives.equals("triangles") ? random.ball(500, 0.002) : random.particles(PRIMITIVES, 1, 0.004);
        Scene scene = new SceneBuilder().add(shape, SceneBuilder.CHALK).build();
        part = Part.baked(scene.still().objects().get(0), Transform.IDENTITY);
        intersector = TestRays.intersector(scene);
        for (int packet = 0; packet < PACKETS; packet++) {
            coherent.add(TestRays.bundle(random, new Vec3(0, 0, 4), random.point(0.7), 0.004));
            scattered.add(TestRays.bundle(random, Vec3.ZERO, Vec3.ZERO, 1));
        }
    }

    @Benchmark
    @OperationsPerInvocation(PRIMITIVES)
    public Object build() {
        return Bvh.of(List.of(part));
    }

    @Benchmark
    @OperationsPerInvocation(Packet.SIZE)
    public long nearestCoherent() {
        return intersector.nearest(nextOf(coherent), Packet.ALL, surfaces);
    }

    @Benchmark
    @OperationsPerInvocation(Packet.SIZE)
    public long nearestScattered() {
        return intersector.nearest(nextOf(scattered), Packet.ALL, surfaces);
    }

    @Benchmark
    @OperationsPerInvocation(Packet.SIZE)
    public long shadowCoherent() {
        return intersector.unblocked(nextOf(coherent), Packet.ALL, light, 0);
    }

    private Rays nextOf(List<Rays> packets) {
        Rays rays = packets.get(next++ % PACKETS);
        Arrays.fill(rays.rows, Rays.LIMIT, Rays.LIMIT + Packet.SIZE, Rays.ENDLESS);
        return rays;
    }
}
