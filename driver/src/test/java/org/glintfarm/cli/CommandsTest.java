package org.glintfarm.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.glintfarm.image.Comparison;
import org.glintfarm.image.Pixels;
import org.glintfarm.storage.FramePattern;
import org.glintfarm.storage.Location;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands in this JVM. None of these gets as far as starting Spark. */
class CommandsTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path temp;

    @BeforeEach
    void writeFiles() throws IOException {
        Location folder = Sample.locate(temp);
        Sample.writeTo(folder);
        new Pixels(2, 1, new byte[] {0, 0, 0, 10, 10, 10}).write(folder.child("f1.png"));
        new Pixels(2, 1, new byte[] {51, 0, 0, 10, 10, 20}).write(folder.child("f2.png"));
        new Pixels(1, 1, new byte[3]).write(folder.child("f4.png"));
        Files.writeString(temp.resolve("m.mtl"), "newmtl a\nmap_Kd f1.png\n");
        Files.writeString(temp.resolve("m.obj"), "mtllib m.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\n");
        Files.writeString(temp.resolve("broken.json"), "{\n\"objects\": [}");
    }

    /** ~ stands for the test's folder. */
    private int run(String arguments) {
        String[] words = Stream.of(arguments.split(" "))
                .map(word -> word.replace("~", temp.toString()))
                .toArray(String[]::new);
        return Main.run(new Host(), new Console(new PrintWriter(out), new PrintWriter(err), false), () -> {}, words);
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.walk(temp)) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            rendr ~/still.json                                  | Did you mean render
            render                                              | SCENE
            render ~/still.json --sample 4                      | --samples
            compare ~/f1.png ~/f2.png --diff ~/d.exr            | 8 bits
            render ~/still.json -o ~/a.png --set image.bits=12  | 8 or 16
            render ~/still.json --set render.passes=dept        | depth
            render ~/still.json -o ~/a.png --size 640           | --size
            render ~/still.json -o ~/a.png --size 0x0           | --size
            render ~/still.json -o ~/a.png --samples 0          | --samples
            render ~/still.json -o ~/a.png --tile -8            | --tile
            render ~/still.json -o ~/a.png --turntable 0        | --turntable
            render ~/still.json -o ~/a.png --dpi NaN            | --dpi
            render ~/still.json -o ~/a.png --crop 1,2,3         | --crop
            render ~/still.json -o ~/a.png --crop 100,0,51,10   | 150x100
            render ~/still.json -o ~/a.png --set camera.fob=3   | fov
            render ~/film.json -o ~/#.png --frames 5-1          | --frames
            render ~/film.json -o ~/a.png                       | #
            render ~/absent.json                                | absent.json
            render ~/broken.json                                | broken.json:2
            render ~/still.json -o ~/a.gif                      | a.gif
            render ~/still.json -o ~/f1.png/a.png               | not a folder
            render ~/still.json -o ~/a.jpg --size 70000x8       | too large for JPEG
            render ~/still.json -o nosuch://here/a.png          | nosuch
            render ~/still.json -o ~/a.png --report ~/still.json | still.json
            render ~/m.obj -o ~/f1.png                          | choose another name
            render ~/m.obj -o ~/a.png --report ~/m.mtl          | choose another name
            render ~/m.obj -o ~/a.png --up w                    | --up
            render ~/m.obj -o ~/a.png --camera Main             | there are none
            render ~/m.obj -o ~/a.png --clip Run                | has no clips
            render ~/m.obj -o ~/a.png --environment ~/sky.hdr   | sky.hdr: no such file
            render ~/still.json -o ~/a.png --up z               | for a bare model
            check ~/absent.glb                                  | absent.glb: no such file
            check ~/broken.json --json                          | broken.json:2
            convert ~/still.json ~/still.json                   | choose another name
            convert ~/still.json ~/still.yaml                   | still.yaml
            compare ~/f1.png ~/f4.png                           | is 1x1
            compare ~/f1.png ~/f2.png --diff ~/f2.png           | choose another name
            compare ~/f1.png ~/f2.png --split ~/a.png --diff ~/b | must end in
            video ~/f#.png ~/a.mp4                              | frame 3 is missing
            video ~/g#.png ~/a.mp4                              | no file
            video ~/f1.png ~/a.mp4                              | run of #
            video ~/f#.png ~/a.avi                              | .mp4
            video ~/f#.png ~/a.mp4 --fps 0                      | --fps
            """)
    void badInputIsOneLineWithStatus2AndWritesNothing(String arguments, String cause) throws IOException {
        List<Path> before = files();
        // A local master would start Spark while the scene loads.
        String master = arguments.startsWith("render") ? " --master none" : "";
        assertThat(run(arguments + master)).as("%s", err).isEqualTo(2);
        assertThat(err.toString())
                .startsWith("error: ")
                .contains(cause)
                .hasLineCount(1)
                .doesNotContain("Exception");
        assertThat(out.toString()).isEmpty();
        assertThat(files()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"render", "check", "convert", "compare", "video"})
    void helpHasExamples(String command) {
        assertThat(run(command + " --help")).isZero();
        assertThat(out.toString()).contains("Examples:\n  glintfarm " + command);
    }

    @Test
    void aConvertedSceneChecksTheSame() {
        assertThat(run("convert ~/film.json ~/xml/film.xml")).isZero();
        assertThat(run("check ~/film.json --json")).isZero();
        assertThat(run("check ~/xml/film.xml --json")).isZero();
        String census = """
                {"triangles":2,"spheres":1,"lights":1,"bounds":{"min":[-3.0,0.0,-3.0],"max":[3.0,3.0,1.0]}}
                """;
        assertThat(out).hasToString(census + census);
    }

    @Test
    void compareMeasuresAndSplits() {
        assertThat(run("compare ~/f1.png ~/f2.png --split ~/split.ppm")).isZero();
        assertThat(out.toString()).contains("PSNR: 21.60 dB", "Largest error: 51");
        assertThat(Pixels.read(Sample.locate(temp.resolve("split.ppm"))).rgb()).containsExactly(0, 0, 0, 10, 10, 20);
    }

    @Test
    void aVideoKeepsItsColoursAndIsNeverShort() throws Exception {
        assumeTrue(Ffprobe.isInstalled(), "ffmpeg is not installed");
        byte[] orange = new byte[33 * 17 * 3];
        for (int i = 0; i < orange.length; i++) {
            orange[i] = (byte) (220 - 100 * (i % 3));
        }
        Pixels frame = new Pixels(33, 17, orange);
        for (int number = -1; number <= 1; number++) {
            frame.write(Sample.locate(temp.resolve(FramePattern.fill("v##.png", number))));
        }
        assertThat(run("video ~/v##.png ~/a.mp4 --fps 12")).as("%s", err).isZero();
        assertThat(Ffprobe.describe(temp.resolve("a.mp4")))
                .contains("nb_read_frames=3", "pix_fmt=yuv420p", "color_space=bt709", "r_frame_rate=12/1");
        new Run(
                        temp,
                        Map.of(),
                        List.of(
                                "ffmpeg",
                                "-i",
                                "a.mp4",
                                "-frames:v",
                                "1",
                                "-vf",
                                "format=rgb24,crop=33:17:0:0",
                                "back.ppm"))
                .exitsWith(0);
        assertThat(new Comparison(frame, Pixels.read(Sample.locate(temp.resolve("back.ppm")))).largestError())
                .isLessThan(5);

        Files.write(temp.resolve("v00.png"), new byte[1]);
        assertThat(run("video ~/v##.png ~/b.mp4")).isEqualTo(2);
        assertThat(temp.resolve("b.mp4")).doesNotExist();
    }
}
