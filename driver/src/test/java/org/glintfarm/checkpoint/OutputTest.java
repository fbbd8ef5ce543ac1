package org.glintfarm.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.glintfarm.api.Fixtures;
import org.glintfarm.image.ImageFormat;
import org.glintfarm.image.ImageSpec;
import org.glintfarm.plan.Capacity;
import org.glintfarm.plan.CostMap;
import org.glintfarm.plan.Planner;
import org.glintfarm.plan.Unfinished;
import org.glintfarm.scene.Camera;
import org.glintfarm.scene.Encoding;
import org.glintfarm.scene.Filter;
import org.glintfarm.scene.Layer;
import org.glintfarm.scene.Picture;
import org.glintfarm.scene.Region;
import org.glintfarm.scene.Rgb;
import org.glintfarm.scene.Sampler;
import org.glintfarm.scene.Scene;
import org.glintfarm.scene.Sky;
import org.glintfarm.scene.Tracing;
import org.glintfarm.scene.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputTest {
    private static final ImageSpec SPEC = new ImageSpec(ImageFormat.PNG, new Region(5, 3, 700, 300), Encoding.SRGB, 0);
    private static final long PLENTY = Long.MAX_VALUE;

    @TempDir
    Path folder;

    private final List<String> messages = new ArrayList<>();

    /** Its pixels are a function of the seed, which is in its fingerprint. */
    private static Frame frame(int seed) {
        Picture picture = new Picture(800, 400, Encoding.SRGB);
        Camera camera = new Camera(Vec3.ZERO, Vec3.X, Vec3.Y, Camera.Window.of(40, picture));
        Tracing tracing =
                new Tracing(Tracing.Method.WHITTED, new Sampler.Sobol(1, seed, 1), Filter.BOX, 0, 0, true, 1, 0);
        return Frame.of(
                1,
                new Scene(
                        picture,
                        tracing,
                        camera,
                        Sky.of(Rgb.BLACK),
                        Rgb.BLACK,
                        List.of(),
                        List.of(),
                        Layer.EMPTY,
                        Layer.EMPTY),
                SPEC);
    }

    private static byte[] paint(int seed, Region region) {
        ByteBuffer rgb = ByteBuffer.allocate((int) (3 * region.pixels()));
        for (int y = region.y(); y < region.bottom(); y++) {
            for (int x = region.x(); x < region.right(); x++) {
                rgb.put((byte) x).put((byte) y).put((byte) (x * y + seed));
            }
        }
        return rgb.array();
    }

    private static List<Region> tiles(List<Region> gaps, int edge) {
        Planner planner = Planner.grid(List.of(new Unfinished(SPEC, CostMap.even(SPEC.region()), gaps)), edge);
        return Stream.generate(() -> planner.next(new Capacity(1, 1, PLENTY, PLENTY)))
                .takeWhile(Optional::isPresent)
                .map(task -> task.orElseThrow().region())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** One job's hold on the output. */
    private final class Run {
        final Output output;
        final Draft draft;
        final int seed;

        Run(int seed, long memory) throws IOException {
            this.seed = seed;
            output = new Output(Fixtures.STORAGE.locate(folder + "/out.png"), memory, messages::add);
            draft = output.begin(frame(seed));
            output.add(draft, output.checkpointed(draft));
        }

        /** Renders that share of what is left, in a random order. */
        Run render(int edge, double share) throws IOException {
            List<Region> tiles = tiles(draft.gaps(), edge);
            Collections.shuffle(tiles, new Random(edge));
            for (Region tile : tiles.subList(0, (int) (tiles.size() * share))) {
                Iterator<byte[]> bytes =
                        Piece.cut(tile, paint(seed, tile), SPEC).iterator();
                output.add(
                        draft,
                        Piece.regionsOf(tile, SPEC).stream()
                                .<Piece>map(region -> new Piece.Held(region, 1, bytes.next()))
                                .toList());
            }
            return this;
        }

        Run close() throws IOException {
            output.close();
            return this;
        }

        long pixelsLeft() {
            return draft.gaps().stream().mapToLong(Region::pixels).sum();
        }
    }

    private Path spool() {
        return folder.resolve(".out.png.checkpoints");
    }

    private Path onlyCheckpoint() throws IOException {
        assertThat(Fixtures.names(spool())).hasSize(1);
        return spool().resolve(Fixtures.names(spool()).get(0));
    }

    private void assertPicture(int seed) throws IOException {
        assertThat(Fixtures.pixels(folder.resolve("out.png"))).isEqualTo(paint(seed, SPEC.region()));
    }

    @Test
    void aShortRenderWritesNoCheckpoint() throws IOException {
        Run run = new Run(1, PLENTY).render(64, 0.5);
        run.output.tend();
        assertThat(Fixtures.names(folder)).isEmpty();
    }

    @Test
    void anySeriesOfStoppedRunsGivesThePictureAndLeavesNoCheckpoint() throws IOException {
        Random random = new Random(5);
        for (int seed = 0; seed < 10; seed++) {
            long left = SPEC.region().pixels();
            for (int stop = 0; stop < 3; stop++) {
                Run run = new Run(seed, random.nextInt(300_000));
                assertThat(run.pixelsLeft()).isEqualTo(left);
                left = run.render(24 + random.nextInt(800), 0.9 * random.nextDouble())
                        .close()
                        .pixelsLeft();
            }
            new Run(seed, random.nextInt(300_000)).render(100, 1).close();
            assertPicture(seed);
            assertThat(Fixtures.names(folder)).containsExactly(".out.png.manifest", "out.png");
        }
        assertThat(messages).isEmpty();
    }

    @Test
    void piecesGoToDiskWhenMemoryIsShort() throws IOException {
        Run run = new Run(1, 50_000).render(64, 0.9);
        assertThat(run.draft.heldBytes()).isLessThanOrEqualTo(50_000);
        assertThat(new Run(1, PLENTY).pixelsLeft()).isLessThan(run.pixelsLeft() + 50_000);
    }

    @Test
    void aCheckpointThatIsCutOrHasAFlippedBitLosesOnlyItsDamagedPart() throws IOException {
        Random random = new Random(7);
        for (int seed = 0; seed < 24; seed++) {
            long left = new Run(seed, PLENTY).render(64, 0.5).close().pixelsLeft();
            byte[] bytes = Files.readAllBytes(onlyCheckpoint());
            boolean inHeaders = seed < 16;
            int at = inHeaders ? 12 + random.nextInt(24) : bytes.length / 2 + random.nextInt(bytes.length / 2);
            bytes[at] ^= (byte) (1 << random.nextInt(8));
            Files.write(onlyCheckpoint(), seed % 4 == 0 ? Arrays.copyOf(bytes, at) : bytes);

            Run rerun = new Run(seed, PLENTY);
            assertThat(rerun.pixelsLeft()).isBetween(left + 1, SPEC.region().pixels() - (inHeaders ? 0 : 1));
            rerun.render(200, 1).close();
            assertPicture(seed);
        }
        assertThat(messages).hasSize(24).allMatch(message -> message.contains("rendered again"));
    }

    @Test
    void anotherFormatVersionIsNotRead() throws IOException {
        new Run(1, PLENTY).render(64, 0.5).close();
        byte[] bytes = Files.readAllBytes(onlyCheckpoint());
        bytes[7]++;
        Files.write(onlyCheckpoint(), bytes);
        assertThat(new Run(1, PLENTY).pixelsLeft()).isEqualTo(SPEC.region().pixels());
        assertThat(messages).singleElement().asString().contains("another version");
    }

    @Test
    void twoJobsWithDifferentScenesNeitherMixNorDeleteEachOthersWork() throws IOException {
        Run slow = new Run(1, 0).render(128, 0.5);
        new Run(2, 0).render(128, 1).close();
        assertPicture(2);
        assertThat(messages).singleElement().asString().contains("another scene", "version of the tracer");

        slow.render(128, 1).close();
        assertPicture(1);
        assertThat(new Run(1, PLENTY).output.has(frame(1))).isTrue();
        assertThat(new Run(2, PLENTY).output.has(frame(2))).isFalse();
    }

    @Test
    void aJobWhoseTwinFinishesFirstStillSucceeds() throws IOException {
        Run slow = new Run(1, 0).render(128, 0.5);
        new Run(1, 0).render(128, 1).close();
        slow.render(128, 1).close();
        assertPicture(1);
        assertThat(spool()).doesNotExist();
    }

    @Test
    void successClearsWhatADeadJobLeftButNoFileThatIsNotOurs() throws Exception {
        Process ended = new ProcessBuilder("true").start();
        ended.waitFor();
        new Run(1, PLENTY).render(64, 0.5).close();
        String ours = "_" + ProcessHandle.current().pid() + "_";
        Path checkpoint = onlyCheckpoint();
        Files.move(
                checkpoint,
                spool().resolve(checkpoint.getFileName().toString().replace(ours, "_" + ended.pid() + "_")));
        Files.writeString(spool().resolve("notes.txt"), "mine");

        new Run(2, PLENTY).render(128, 1).close();
        assertThat(Fixtures.names(spool())).containsExactly("notes.txt");
    }

    @Test
    void aCheckpointDamagedAfterItWasTakenInFailsTheWriteAndLeavesTheOldFile() throws IOException {
        Files.writeString(folder.resolve("out.png"), "earlier");
        Run run = new Run(1, PLENTY).render(64, 0.5).close();
        Files.write(onlyCheckpoint(), new byte[(int) Files.size(onlyCheckpoint())]);
        assertThatThrownBy(() -> run.render(64, 1)).isInstanceOf(IOException.class);
        assertThat(folder.resolve("out.png")).hasContent("earlier");
    }

    @Test
    void aDamagedManifestVouchesForNothing() throws IOException {
        new Run(1, PLENTY).render(128, 1).close();
        Path manifest = folder.resolve(".out.png.manifest");
        byte[] bytes = Files.readAllBytes(manifest);
        for (int length = 0; length < bytes.length - 1; length += 3) {
            Files.write(manifest, Arrays.copyOf(bytes, length));
            assertThat(new Run(1, PLENTY).output.has(frame(1))).isFalse();
        }
    }
}
