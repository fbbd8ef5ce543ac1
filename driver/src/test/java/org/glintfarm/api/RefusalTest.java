package org.glintfarm.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.glintfarm.farm.Session;
import org.glintfarm.report.Progress;
import org.glintfarm.scene.Region;
import org.glintfarm.storage.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalTest {
    @TempDir
    Path folder;

    /** The master is one that could not start, so a refusal that came after Spark's start would show. */
    private void assertRefused(RenderRequest.Builder request, String message) throws IOException {
        List<String> before = Fixtures.names(folder);
        try (Session session = Session.create("nowhere")) {
            assertThatThrownBy(() -> new Glintfarm(Fixtures.STORAGE, session).render(request.build(), Progress.SILENT))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining(message);
        }
        assertThat(Fixtures.names(folder)).isEqualTo(before);
    }

    private RenderRequest.Builder still(String output) throws IOException {
        return RenderRequest.of(Fixtures.still(folder).toString()).output(folder + "/" + output);
    }

    @Test
    void manyFramesNeedANumberInTheFilesName() throws IOException {
        assertRefused(still("out.png").frames("1-3"), "3 frames would overwrite each other");
        assertRefused(still("##/out.png").frames("1-3"), "out-####.png");
        assertRefused(still("film-##.mp4").frames("1-3"), "a film is one file");
    }

    @ParameterizedTest
    @CsvSource({"90,0,11,5", "0,60,1,1", "-1,0,5,5", "5,5,0,5", "2000000000,0,2000000000,5"})
    void aCropMustBeInsideTheFrame(int x, int y, int width, int height) throws IOException {
        assertRefused(still("out.png").crop(new Region(x, y, width, height)), "within the 100x60 frame");
    }

    @Test
    void theFormatMustHoldThePicture() throws IOException {
        assertRefused(still("out.jpg").size(70_000, 10), "too large for JPEG");
        assertRefused(still("out.gif"), "must end in");
    }

    @Test
    void anInputOrAnotherOutputIsNeverOverwritten() throws IOException {
        assertRefused(still("out.png").report(folder + "/scene.json"), "also reads or writes");
        assertRefused(still("#.png").frames("1-3").report(folder + "/2.png"), "also reads or writes");
        Files.createSymbolicLink(folder.resolve("link.png"), folder.resolve("sail.obj"));
        assertRefused(still("link.png"), "also reads or writes");
    }

    @Test
    void theOutputMustBeWritable() throws IOException {
        assertRefused(still("sail.obj/out.png"), "cannot write");
    }

    @Test
    void aFileThatOnlyALateFrameNeedsMustExist() throws IOException {
        Fixtures.writeModel(folder.resolve("sail1.obj"), 1);
        Fixtures.writeModel(folder.resolve("sail2.obj"), 1);
        assertRefused(still("#.png").frames("1-3").set("objects[1].file=sail#.obj"), "sail3.obj");
    }

    @Test
    void aMasterThatSparkDoesNotKnowIsBadInput() throws IOException {
        assertRefused(still("out.png"), "--master nowhere");
    }

    @Test
    void theReplayCommandKeepsTextAsText() {
        RenderRequest request =
                RenderRequest.of("it's $HOME.json").samples(4).set("a[0]=1").build();
        assertThat(Replay.command(request, List.of(), -2, new Region(8, 16, 24, 32)))
                .isEqualTo("glintfarm render 'it'\\''s $HOME.json' --samples 4 --set 'a[0]=1' --frames=-2"
                        + " --crop 8,16,24,32 --master local -o replay.png");
    }
}
