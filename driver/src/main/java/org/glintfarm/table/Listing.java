package org.glintfarm.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;

/**
 * The files that a name stands for, found without Spark.
 *
 * @param base the folder that holds them all
 * @param files in order of path
 */
record Listing(Path base, List<FileStatus> files, Format format, Configuration settings) {
    private static final Pattern WILDCARD = Pattern.compile("[*?\\[\\]{}\\\\]");

    /** A folder or glob leaves out hidden files, as Spark does, and a README or the like beside the table's files. */
    static Listing of(Location location) {
        Configuration settings = location.storage().configuration();
        try {
            Path path = location.hadoopPath();
            FileSystem system = path.getFileSystem(settings);
            if (location.isPlainFile()) {
                FileStatus file = system.getFileStatus(path);
                return new Listing(path.getParent(), List.of(file), Format.of(file, settings), settings);
            }
            List<FileStatus> found = new ArrayList<>();
            Path base = path;
            if (location.isFolder()) {
                gather(system.listStatus(path), system, found);
            } else if (WILDCARD.matcher(location.toString()).find()) {
                Location folder = location;
                while (!folder.isFolder() && !folder.equals(folder.parent())) {
                    folder = folder.parent();
                }
                base = folder.hadoopPath();
                String pattern = path.toString().substring(base.toString().length());
                FileStatus[] matches = system.globStatus(new Path(literal(base) + pattern));
                gather(matches == null ? new FileStatus[0] : matches, system, found);
            } else {
                throw new BadInputException(location + (location.exists() ? ": not a plain file" : ": no such file"));
            }
            return ofOneFormat(location, base, found, settings);
        } catch (IOException e) {
            throw BadInputException.unreadable(location, e);
        }
    }

    private static void gather(FileStatus[] entries, FileSystem system, List<FileStatus> found) throws IOException {
        for (FileStatus entry : entries) {
            String name = entry.getPath().getName();
            if (name.equals("_delta_log") || name.equals(".hoodie") || name.endsWith(".metadata.json")) {
                throw new IOException("its files may hold deleted rows; read this table through its catalog");
            } else if (name.startsWith(".") || (name.startsWith("_") && !name.contains("="))) {
                continue;
            }
            if (entry.isDirectory()) {
                gather(system.listStatus(entry.getPath()), system, found);
            } else if (entry.getLen() > 0) {
                found.add(entry);
            }
        }
    }

    private static Listing ofOneFormat(Location location, Path base, List<FileStatus> found, Configuration settings)
            throws IOException {
        found.sort(Comparator.comparing(FileStatus::getPath));
        List<FileStatus> named =
                found.stream().filter(file -> Format.byName(file).isPresent()).toList();
        List<FileStatus> files = named.isEmpty() ? found : named;
        if (files.isEmpty()) {
            throw new BadInputException(location + ": no files with any rows");
        }
        Format format = Format.of(files.get(0), settings);
        for (FileStatus file : named) {
            Format other = Format.of(file, settings);
            if (other != format) {
                throw new BadInputException(location + ": holds both " + format + " and " + other
                        + " files; choose one kind with a glob such as *.csv");
            }
        }
        return new Listing(base, files, format, settings);
    }

    /** Changes when a file is added, removed or written. */
    static String stamp(FileStatus file) {
        return file.getPath() + " " + file.getLen() + " " + file.getModificationTime();
    }

    /** Spark takes every path for a glob. */
    static String literal(Path path) {
        return WILDCARD.matcher(path.toString()).replaceAll("\\\\$0");
    }

    long bytes() {
        return files.stream().mapToLong(FileStatus::getLen).sum();
    }

    /** The file's path below the base. */
    String nameOf(FileStatus file) {
        String path = file.getPath().toUri().getPath();
        return path.substring(base.toUri().getPath().length()).replaceFirst("^/", "");
    }

    /** The columns that folders such as {@code frame=3} give to the file's rows. */
    Map<String, String> labelsOf(FileStatus file) {
        Map<String, String> labels = new LinkedHashMap<>();
        List<String> steps = List.of(nameOf(file).split("/", -1));
        for (String folder : steps.subList(0, steps.size() - 1)) {
            int equals = folder.indexOf('=');
            if (equals > 0) {
                labels.put(folder.substring(0, equals), folder.substring(equals + 1));
            }
        }
        return labels;
    }
}
