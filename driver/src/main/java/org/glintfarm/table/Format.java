package org.glintfarm.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** The kinds of file that hold tables. */
enum Format {
    CSV,
    JSON,
    PARQUET;

    static Optional<Format> byName(FileStatus file) {
        String name = file.getPath().getName().toLowerCase(Locale.ROOT).replaceFirst("\\.(gz|bz2)$", "");
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "csv", "tsv" -> Optional.of(CSV);
            case "json", "jsonl", "ndjson" -> Optional.of(JSON);
            case "parquet", "parq", "pq" -> Optional.of(PARQUET);
            default -> Optional.empty();
        };
    }

    /** By its name, or else by how it starts. */
    static Format of(FileStatus file, Configuration settings) throws IOException {
        Optional<Format> named = byName(file);
        if (named.isPresent()) {
            return named.get();
        }
        Path path = file.getPath();
        try (InputStream in = path.getFileSystem(settings).open(path)) {
            String start = new String(in.readNBytes(4), ISO_8859_1);
            return start.equals("PAR1") ? PARQUET : start.startsWith("{") || start.startsWith("[") ? JSON : CSV;
        }
    }
}
