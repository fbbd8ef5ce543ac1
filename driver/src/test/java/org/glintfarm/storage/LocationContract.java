package org.glintfarm.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

/** What every kind of {@link Location} must do. */
abstract class LocationContract {
    /** A new, empty folder for each test. */
    abstract Location folder() throws IOException;

    static void write(Location file, String text) throws IOException {
        file.publish(out -> out.write(text.getBytes(UTF_8)));
    }

    static String read(Location file, long offset) throws IOException {
        try (InputStream in = file.open(offset)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    @Test
    void publishingMakesFoldersReplacesAndLeavesNothingElse() throws IOException {
        Location file = folder().child("a b/100% #1/Frame.PNG");
        write(file, "first");
        write(file, "second");
        assertThat(read(file, 2)).isEqualTo("cond");
        assertThat(file.length()).isEqualTo(6);
        assertThat(file.extension()).isEqualTo("png");
        assertThat(file.parent().list()).containsExactly(file);
    }

    @Test
    void aFailedWriteLeavesTheEarlierFile() throws IOException {
        Location file = folder().child("out.png");
        write(file, "earlier");
        assertThatThrownBy(() -> file.publish(out -> {
                    out.write(new byte[200_000]);
                    out.close();
                    throw new IOException("disk full");
                }))
                .hasMessage("disk full");
        assertThat(read(file, 0)).isEqualTo("earlier");
        assertThat(file.parent().list()).containsExactly(file);
    }

    @Test
    void onlyTheDraftsOfEndedProcessesAreCleared() throws IOException {
        Location file = folder().child("out.png");
        Location stranger = file.parent().child(".glintfarm-notes.part");
        write(stranger, "mine");
        String ours = "_" + ProcessHandle.current().pid() + "_";
        write(file.parent().child(Location.draftName().replace(ours, "_" + Integer.MAX_VALUE + "_")), "half");
        file.publish(out -> file.parent().deleteAbandonedDrafts());
        assertThat(file.parent().list()).containsExactly(stranger, file);
    }

    @Test
    void twoWritersNeverMix() throws IOException {
        Location file = folder().child("out.png");
        file.publish(out -> {
            out.write('a');
            out.flush();
            assertThat(file.exists()).isFalse();
            write(file, "bbbb");
            out.write('a');
        });
        assertThat(read(file, 0)).isEqualTo("aa");
    }

    @Test
    void namesAreRelativeToTheFileThatHoldsThem() throws IOException {
        Location folder = folder();
        Location mesh = folder.child("scenes/room.json").sibling("../models/chair.obj");
        assertThat(mesh.isSameFile(folder.child("models/chair.obj"))).isTrue();
        assertThat(mesh.isSameFile(folder.child("models/table.obj"))).isFalse();
        assertThat(mesh.relativeTo(folder.child("out/xml"))).isEqualTo("../../models/chair.obj");
    }

    @Test
    void aSceneCannotNameAWebAddress() throws IOException {
        Location scene = folder().child("room.json");
        assertThatThrownBy(() -> scene.sibling("HTTP://127.0.0.1/chair.obj"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("web addresses are not fetched");
    }

    @Test
    void checkingAnOutputLeavesNothingAndSaysWhatIsInTheWay() throws IOException {
        Location folder = folder();
        folder.child("new/out.png").checkWritable();
        assertThat(folder.list()).isEmpty();

        write(folder.child("d/file"), "");
        assertThatThrownBy(() -> folder.child("d").checkWritable())
                .hasMessageEndingWith("d: cannot write: it is a folder");
        assertThatThrownBy(() -> folder.child("d/file/out.png").checkWritable())
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("file is not a folder");
    }

    @Test
    void deletingSparesAFolderThatHoldsAnything() throws IOException {
        Location file = folder().child("d/file");
        write(file, "kept");
        assertThatThrownBy(() -> file.parent().delete()).isInstanceOf(IOException.class);
        file.delete();
        file.delete();
        file.parent().delete();
        assertThat(file.parent().exists()).isFalse();
    }
}
