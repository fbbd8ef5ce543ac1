package org.glintfarm.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.IoFailure;
import org.glintfarm.storage.Signature;

/** Copies of the driver's own files on the cluster's file system, where executors can read them. */
final class Staging implements AutoCloseable {
    private static final String FOLDER = ".glintfarm-staging";
    private static final FsPermission PRIVATE = new FsPermission("700");

    private final Map<List<String>, Listing> copies = new HashMap<>();

    /** The same files if they are shared already, or if there is nowhere to share them but a disk that all may mount. */
    synchronized Listing share(Listing table) {
        if (!isOnDisk(table.base()) || isOnDisk(new Path(FileSystem.getDefaultUri(table.settings())))) {
            return table;
        }
        return copies.computeIfAbsent(table.files().stream().map(Listing::stamp).toList(), stamps -> {
            try {
                return copy(table, FileSystem.get(table.settings()));
            } catch (IOException e) {
                throw new BadInputException(
                        table.base() + ": cannot copy the table to the cluster: " + IoFailure.reason(e)
                                + "; put it where the executors can read it, and name it by its URI",
                        e);
            }
        });
    }

    private static boolean isOnDisk(Path path) {
        return "file".equals(path.toUri().getScheme());
    }

    private static Listing copy(Listing table, FileSystem shared) throws IOException {
        Path folder = new Path(shared.getHomeDirectory(), FOLDER);
        shared.mkdirs(folder, PRIVATE);
        for (FileStatus earlier : shared.listStatus(folder)) {
            String name = earlier.getPath().getName();
            if (name.matches(Signature.FORM) && Signature.isAbandoned(name)) {
                shared.delete(earlier.getPath(), /* recursive= */ true);
            }
        }
        Path base = new Path(folder, Signature.next());
        List<FileStatus> files = new ArrayList<>();
        for (FileStatus file : table.files()) {
            Path copy = new Path(base, table.nameOf(file));
            shared.copyFromLocalFile(file.getPath(), copy);
            files.add(shared.getFileStatus(copy));
        }
        return new Listing(base, files, table.format(), table.settings());
    }

    @Override
    public synchronized void close() {
        for (Listing copy : copies.values()) {
            try {
                copy.base().getFileSystem(copy.settings()).delete(copy.base(), /* recursive= */ true);
            } catch (IOException unreachable) {
                // A later job deletes it as abandoned.
            }
        }
        copies.clear();
    }
}
