package org.glintfarm.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.glintfarm.api.Fixtures.names;
import static org.glintfarm.api.Fixtures.pixels;
import static org.glintfarm.api.Fixtures.traced;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import org.glintfarm.farm.LocalSpark;
import org.glintfarm.farm.RenderFailedException;
import org.glintfarm.report.JobReport;
import org.glintfarm.report.JobReport.Counts;
import org.glintfarm.report.Progress;
import org.glintfarm.scene.Region;
import org.glintfarm.tile.RayCounts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResumeTest {
    @RegisterExtension
    static final LocalSpark SPARK = new LocalSpark();

    @TempDir
    Path folder;

    private static JobReport render(RenderRequest.Builder request) {
        return Glintfarm.on(SPARK.context()).render(request.build(), Progress.SILENT);
    }

    private RenderRequest.Builder animation() throws IOException {
        return RenderRequest.of(Fixtures.animation(folder).toString()).output(folder + "/out/#.png");
    }

    private RenderRequest.Builder still() throws IOException {
        return RenderRequest.of(Fixtures.still(folder).toString()).output(folder + "/out/still.png");
    }

    private Path out(String name) {
        return folder.resolve("out").resolve(name);
    }

    /** Interrupts the render, as Ctrl-C does. */
    private static void stopAt(double share, RenderRequest.Builder request) {
        Thread caller = Thread.currentThread();
        AtomicBoolean stopped = new AtomicBoolean();
        Progress stopper = new Progress() {
            @Override
            public void advance(double fraction) {
                if (fraction >= share && !stopped.getAndSet(true)) {
                    caller.interrupt();
                }
            }
        };
        assertThatThrownBy(() -> Glintfarm.on(SPARK.context()).render(request.build(), stopper))
                .isInstanceOf(RenderFailedException.class)
                .hasMessageContaining("run the same command again");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aRerunRendersNothingUnlessForced() throws IOException {
        RenderRequest.Builder request = animation();
        render(request);
        JobReport again = render(request);
        assertThat(again.frames()).isEqualTo(new Counts(0, 6));
        assertThat(again.rays()).isEqualTo(RayCounts.NONE);
        assertThat(render(request.force(true)).frames()).isEqualTo(new Counts(6, 0));
    }

    @Test
    void aFrameThatIsCutChangedOrMissingIsRenderedAgain() throws IOException {
        RenderRequest.Builder request = animation();
        render(request);
        Files.write(out("1.png"), Arrays.copyOf(Files.readAllBytes(out("1.png")), 1));
        Files.write(out("2.png"), Arrays.copyOf(Files.readAllBytes(out("2.png")), (int) Files.size(out("2.png")) / 2));
        byte[] flipped = Files.readAllBytes(out("4.png"));
        flipped[flipped.length / 2] ^= 1;
        Files.write(out("4.png"), flipped);
        Files.delete(out("6.png"));

        assertThat(render(request).frames()).isEqualTo(new Counts(4, 2));
        for (int frame = 1; frame <= 6; frame++) {
            assertThat(pixels(out(frame + ".png")))
                    .isEqualTo(traced(request.build(), frame).pixels());
        }
    }

    @Test
    void anAssetThatChangesUnderTheSameNameRendersAgain() throws IOException {
        RenderRequest.Builder request = still();
        render(request);
        Fixtures.writeModel(folder.resolve("sail.obj"), 3);
        assertThat(render(request).frames()).isEqualTo(new Counts(1, 0));
        assertThat(pixels(out("still.png")))
                .isEqualTo(traced(request.build(), 1).pixels());
    }

    @Test
    void editingALateKeyframeRendersOnlyTheFramesThatChange() throws IOException {
        RenderRequest.Builder request = animation();
        render(request);
        JobReport edited = render(request.set("objects[0].center.keys[1].value=[2,1,0]"));
        assertThat(edited.frameTimes())
                .extracting(JobReport.FrameTime::reused)
                .containsExactly(true, true, true, false, false, false);
    }

    @Test
    void settingsThatChangeTheFileRenderAgainAndOthersDoNot() throws IOException {
        RenderRequest.Builder request = still();
        render(request);
        assertThat(render(request.tile(16)).frames().reused()).isEqualTo(1);
        assertThat(render(request.dpi(300)).frames().reused()).isZero();
        assertThat(render(request.samples(3)).frames().reused()).isZero();
        assertThat(render(request.crop(new Region(0, 0, 8, 8))).frames().reused())
                .isZero();
    }

    @Test
    void aStillStoppedAtSixtyPercentRendersOnlyTheRest() throws IOException {
        RenderRequest.Builder request = still().size(640, 480).tile(32);
        stopAt(0.6, request);
        assertThat(out("still.png")).doesNotExist();

        JobReport rest = render(request);
        assertThat(rest.tiles().reused()).isGreaterThanOrEqualTo(180);
        assertThat(rest.tiles().reused() + rest.tiles().rendered()).isEqualTo(20 * 15);
        assertThat(pixels(out("still.png")))
                .isEqualTo(traced(request.build(), 1).pixels());
        assertThat(names(folder.resolve("out"))).containsExactly(".still.png.manifest", "still.png");
    }

    @Test
    void aRerunMaySplitTheRestInAnotherWay() throws IOException {
        RenderRequest.Builder request = still().size(640, 480).crop(new Region(13, 7, 601, 450));
        stopAt(0.3, request.tile(24));
        assertThat(render(request.tile(0)).tiles().reused()).isPositive();
        assertThat(pixels(out("still.png")))
                .isEqualTo(traced(request.build(), 1).pixels());
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "pfm", "exr"})
    void aDeepPictureResumesToTheSameBytes(String extension) throws IOException {
        RenderRequest.Builder request = still().size(320, 240)
                .set("image.transparent=true")
                .set("image.bits=16")
                .set("render.passes=depth,normal");
        render(request.output(out("calm." + extension).toString()));
        stopAt(0.3, request.output(out("stopped." + extension).toString()).tile(24));
        assertThat(render(request.tile(0)).tiles().reused()).isPositive();
        assertThat(out("stopped." + extension)).hasSameBinaryContentAs(out("calm." + extension));
    }

    @Test
    void anAnimationStoppedAtSixtyPercentRendersOnlyTheRest() throws IOException {
        RenderRequest.Builder request = animation().size(16, 8).frames("1-400");
        stopAt(0.6, request);
        Counts frames = render(request).frames();
        assertThat(frames.reused()).isGreaterThanOrEqualTo(240);
        assertThat(frames.reused() + frames.rendered()).isEqualTo(400);
    }

    @Test
    void aFailedWriteKeepsTheWorkForTheRerun() throws IOException {
        RenderRequest.Builder request = still().tile(32);
        Progress obstacle = new Progress() {
            @Override
            public void advance(double fraction) {
                out("still.png").resolve("in the way").toFile().mkdirs();
            }
        };
        assertThatThrownBy(() -> Glintfarm.on(SPARK.context()).render(request.build(), obstacle))
                .isInstanceOf(RenderFailedException.class)
                .hasMessageContaining("still.png: cannot write");
        Files.delete(out("still.png").resolve("in the way"));
        Files.delete(out("still.png"));

        assertThat(render(request).tiles()).isEqualTo(new Counts(0, 8));
        assertThat(pixels(out("still.png")))
                .isEqualTo(traced(request.build(), 1).pixels());
    }
}
