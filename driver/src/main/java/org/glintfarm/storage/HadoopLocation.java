package org.glintfarm.storage;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.fs.CommonPathCapabilities;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.InternalOperations;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;

/** On HDFS, an object store or any other file system that Hadoop is configured for. */
final class HadoopLocation extends Location {
    private final FileSystem files;
    private final Path path;
    private final String written;

    private HadoopLocation(Storage storage, FileSystem files, Path path, String written) {
        super(storage);
        this.files = files;
        this.path = path;
        this.written = written;
    }

    static Location of(Storage storage, String uri) {
        try {
            Path path = new Path(uri);
            return new HadoopLocation(storage, path.getFileSystem(storage.configuration()), path, uri);
        } catch (IOException e) {
            throw new BadInputException(uri + ": " + IoFailure.reason(e), e);
        } catch (RuntimeException e) {
            // So Hadoop reports a malformed URI, an unknown host and a connector that is not on the class path.
            throw new BadInputException(uri + ": cannot open this file system: " + e.getMessage(), e);
        }
    }

    private HadoopLocation at(Path other) {
        // Hadoop prints hdfs:///a as hdfs:/a.
        String name = written.contains(":///") ? other.toString().replaceFirst(":/", ":///") : other.toString();
        return new HadoopLocation(storage, files, other, name);
    }

    @Override
    public String name() {
        return path.getName();
    }

    @Override
    public Location parent() {
        return path.isRoot() ? this : at(path.getParent());
    }

    @Override
    public Location child(String name) {
        // The prefix keeps a colon in the name from being read as the end of a scheme, and two slashes would start a
        // host.
        return at(new Path(path, name.startsWith("/") ? name.replaceFirst("/+", "/") : "./" + name));
    }

    @Override
    public boolean isLocal() {
        return false;
    }

    @Override
    public boolean exists() throws IOException {
        return files.exists(path);
    }

    @Override
    public boolean isFolder() throws IOException {
        return exists() && files.getFileStatus(path).isDirectory();
    }

    @Override
    public long length() throws IOException {
        return files.getFileStatus(path).getLen();
    }

    @Override
    public InputStream open(long offset) throws IOException {
        FSDataInputStream in = files.open(path);
        try {
            in.seek(offset);
            return in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    @Override
    public void delete() throws IOException {
        files.delete(path, /* recursive= */ false);
    }

    @Override
    public boolean isSameFile(Location other) {
        return equals(other);
    }

    @Override
    public void publish(Content content) throws IOException {
        if (files.hasPathCapability(path, CommonPathCapabilities.ABORTABLE_STREAM)) {
            upload(content);
        } else {
            writeThenRename(content);
        }
    }

    /** In an object store a rename is a copy, but a file appears only once it is closed. */
    private void upload(Content content) throws IOException {
        FSDataOutputStream out = files.create(path);
        try {
            content.writeTo(new KeptOpen(out));
            out.close();
        } finally {
            // Does nothing to a closed stream.
            out.abort();
        }
    }

    private void writeThenRename(Content content) throws IOException {
        Path draft = new Path(path.getParent(), draftName());
        try {
            try (OutputStream out = files.create(draft)) {
                content.writeTo(out);
            }
            // FileSystem's public rename refuses to replace a file, and not every connector has a FileContext.
            new InternalOperations().rename(files, draft, path, Options.Rename.OVERWRITE);
        } catch (IOException | RuntimeException e) {
            try {
                at(draft).delete();
            } catch (IOException alsoFailed) {
                e.addSuppressed(alsoFailed);
            }
            throw e;
        }
    }

    @Override
    public String toString() {
        return written;
    }

    @Override
    String root() {
        URI uri = files.getUri();
        return uri.getScheme() + "://" + Objects.toString(uri.getAuthority(), "");
    }

    @Override
    java.nio.file.Path absolutePath() {
        return java.nio.file.Path.of("/", path.toUri().getPath());
    }

    @Override
    List<String> childNames() throws IOException {
        return Arrays.stream(files.listStatus(path))
                .map(child -> child.getPath().getName())
                .toList();
    }

    /** Content that fails inside its own try-with-resources would otherwise complete a partial upload. */
    private static final class KeptOpen extends FilterOutputStream {
        KeptOpen(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
        }

        @Override
        public void close() {}
    }
}
