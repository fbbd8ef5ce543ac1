package org.glintfarm.storage;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** On the driver's disk. Hadoop's local file system would be slower, and would leave checksum files behind. */
final class LocalLocation extends Location {
    private final Path path;

    private LocalLocation(Storage storage, Path path) {
        super(storage);
        this.path = path;
    }

    static Location of(Storage storage, String path) {
        return new LocalLocation(storage, parse(path));
    }

    private static Path parse(String path) {
        try {
            return Path.of(path);
        } catch (InvalidPathException e) {
            throw new BadInputException(path + ": not a file name: " + e.getReason(), e);
        }
    }

    @Override
    public String name() {
        return Objects.toString(path.getFileName(), "");
    }

    @Override
    public Location parent() {
        Path parent = path.getParent();
        if (parent != null) {
            return new LocalLocation(storage, parent);
        }
        return path.isAbsolute() ? this : of(storage, "");
    }

    @Override
    public Location child(String name) {
        return new LocalLocation(storage, path.resolve(parse(name)));
    }

    @Override
    public boolean isLocal() {
        return true;
    }

    @Override
    public boolean exists() {
        return Files.exists(path);
    }

    @Override
    public boolean isFolder() {
        return Files.isDirectory(path);
    }

    @Override
    public boolean isPlainFile() {
        return Files.isRegularFile(path);
    }

    @Override
    public long length() throws IOException {
        return Files.size(path);
    }

    @Override
    public InputStream open(long offset) throws IOException {
        SeekableByteChannel channel = Files.newByteChannel(path);
        return Channels.newInputStream(channel.position(offset));
    }

    @Override
    public void delete() throws IOException {
        Files.deleteIfExists(path);
    }

    @Override
    public boolean isSameFile(Location other) throws IOException {
        if (other instanceof LocalLocation that && exists() && that.exists()) {
            return Files.isSameFile(path, that.path);
        }
        return equals(other);
    }

    @Override
    public void publish(Content content) throws IOException {
        // A link to a file keeps pointing at the new content.
        Path target = exists() ? path.toRealPath() : path.toAbsolutePath();
        Path folder = requireNonNull(target.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path draft = folder.resolve(draftName());
        try {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16)) {
                content.writeTo(out);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    @Override
    public String toString() {
        return path.toString().isEmpty() ? "." : path.toString();
    }

    @Override
    String root() {
        return "file://";
    }

    @Override
    Path absolutePath() {
        return path.toAbsolutePath().normalize();
    }

    @Override
    Path realPath() {
        try {
            return path.toRealPath();
        } catch (IOException notThereYet) {
            return equals(parent())
                    ? absolutePath()
                    : parent().realPath().resolve(name()).normalize();
        }
    }

    @Override
    List<String> childNames() throws IOException {
        try (Stream<Path> children = Files.list(path)) {
            return children.map(child -> child.getFileName().toString()).toList();
        }
    }
}
