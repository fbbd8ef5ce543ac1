package org.glintfarm.storage;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The name of a file or folder, which need not exist. It stays on the driver. Equal if the absolute names are. */
public abstract sealed class Location permits LocalLocation, HadoopLocation {
    private static final Pattern DRAFT = Pattern.compile("\\.glintfarm-(" + Signature.FORM + ")\\.part");

    /** Writes a file's bytes. It may close the stream, but need not. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    final Storage storage;

    Location(Storage storage) {
        this.storage = storage;
    }

    public Storage storage() {
        return storage;
    }

    /** The last part of the path. */
    public abstract String name();

    /** In lower case and without the dot; empty if there is none. */
    public String extension() {
        int dot = name().lastIndexOf('.');
        return dot < 0 ? "" : name().substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** The name without its extension. */
    public String stem() {
        int dot = name().lastIndexOf('.');
        return dot < 0 ? name() : name().substring(0, dot);
    }

    /** The folder that holds this. A root is its own parent. */
    public abstract Location parent();

    /** A path on the same file system, relative to this folder unless it is absolute. */
    public abstract Location child(String path);

    /** What a name that is written in this file refers to: a relative or absolute path, or a URI. */
    public Location sibling(String name) {
        return Storage.isUri(name) ? storage.locateForFile(name) : parent().child(name);
    }

    /** The name by which a file in the folder refers to this: a relative path, or a URI across file systems. */
    public String relativeTo(Location folder) {
        if (!root().equals(folder.root())) {
            return root() + absolutePath();
        }
        return folder.realPath().relativize(parent().realPath().resolve(name())).toString();
    }

    /** The absolute name, with its scheme, by which Hadoop and Spark know this. */
    public org.apache.hadoop.fs.Path hadoopPath() {
        return new org.apache.hadoop.fs.Path(root() + realPath());
    }

    /** Whether this is on the driver's own disk. */
    public abstract boolean isLocal();

    public abstract boolean exists() throws IOException;

    public abstract boolean isFolder() throws IOException;

    /** Not a folder, and not a device or pipe, which might never end. */
    public boolean isPlainFile() throws IOException {
        return exists() && !isFolder();
    }

    public abstract long length() throws IOException;

    /** The stream is not buffered. */
    public InputStream open() throws IOException {
        return open(0);
    }

    public abstract InputStream open(long offset) throws IOException;

    /** What this folder holds, in order of name; nothing if there is no such folder. */
    public List<Location> list() throws IOException {
        return isFolder() ? childNames().stream().sorted().map(this::child).toList() : List.of();
    }

    /** Deletes a file or an empty folder, if it exists. A folder that holds anything is an IOException. */
    public abstract void delete() throws IOException;

    /** Whether both name one file, even through links. Neither has to exist. */
    public abstract boolean isSameFile(Location other) throws IOException;

    /**
     * Tries the file system with an empty file, and leaves nothing behind.
     *
     * @throws BadInputException if {@link #publish} could not write here
     */
    public void checkWritable() {
        try {
            if (isFolder()) {
                throw new IOException("it is a folder");
            }
            Location folder = parent();
            while (!folder.exists() && !folder.equals(folder.parent())) {
                folder = folder.parent();
            }
            if (folder.exists() && !folder.isFolder()) {
                throw new IOException(folder + " is not a folder");
            }
            Location trial = folder.child(draftName());
            trial.publish(out -> {});
            trial.delete();
        } catch (IOException e) {
            throw new BadInputException(this + ": cannot write: " + IoFailure.reason(e), e);
        }
    }

    /** Makes the folders and writes the file, which appears whole or not at all. A failure leaves any earlier one. */
    public abstract void publish(Content content) throws IOException;

    /** Deletes the half-written files that killed processes left in this folder. */
    public final void deleteAbandonedDrafts() {
        try {
            for (Location file : list()) {
                Matcher name = DRAFT.matcher(file.name());
                if (name.matches() && Signature.isAbandoned(name.group(1))) {
                    file.delete();
                }
            }
        } catch (IOException notAllowed) {
            // They are another user's, and no reason to stop this job.
        }
    }

    /** As the user wrote it. */
    @Override
    public abstract String toString();

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Location that
                && root().equals(that.root())
                && absolutePath().equals(that.absolutePath());
    }

    @Override
    public final int hashCode() {
        return absolutePath().hashCode();
    }

    /** The scheme and authority. */
    abstract String root();

    abstract Path absolutePath();

    /** Without links, since ".." leads out of a link's target and not out of the link. */
    Path realPath() {
        return absolutePath();
    }

    abstract List<String> childNames() throws IOException;

    /** Hidden, and different for each writer, so that two jobs never write into one file. */
    static String draftName() {
        return ".glintfarm-" + Signature.next() + ".part";
    }
}
