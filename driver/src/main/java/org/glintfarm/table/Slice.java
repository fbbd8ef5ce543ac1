package org.glintfarm.table;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.glintfarm.storage.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a text file that begin in a range of its bytes, for one task to read.
 *
 * @param name what messages call the file
 * @param length of the whole file, as the driver saw it
 * @param labels the columns that its folders give it
 * @param content the whole file, if it travels with the task
 */
@SuppressWarnings("ArrayRecordComponent") // Slices are never compared.
record Slice(
        String name,
        Path path,
        long length,
        long start,
        long end,
        Map<String, String> labels,
        byte @Nullable [] content)
        implements Serializable {
    static final int HEAD_CHARS = 1 << 18;

    Slice between(long from, long to) {
        return new Slice(name, path, length, from, to, labels, content);
    }

    /** The start of the file, whichever slice this is. */
    String head(Configuration settings) throws IOException {
        try (Reader text = between(0, length).open(settings)) {
            char[] head = new char[HEAD_CHARS];
            return new String(head, 0, IOUtils.read(text, head));
        }
    }

    /** Whether a line's start can be found from the middle of the file. */
    boolean isSeekable(Configuration settings) throws IOException {
        try (InputStream in = new BufferedInputStream(bytes(settings))) {
            return codec(settings) == null && charset(in).equals(UTF_8);
        }
    }

    Reader open(Configuration settings) throws IOException {
        InputStream raw = bytes(settings);
        CompressionCodec codec = codec(settings);
        if (raw instanceof FSDataInputStream file && end - start < length) {
            raw = lines(file);
        } else if (codec != null) {
            raw = codec.createInputStream(raw);
        }
        InputStream in = new BufferedInputStream(raw);
        return new InputStreamReader(in, start == 0 ? charset(in) : UTF_8);
    }

    /** @param line counted from the slice's start */
    BadInputException error(long line, String cause) {
        String where = start == 0 ? ":" + line : ", line " + line + " after byte " + start;
        return new BadInputException(name + where + ": " + cause);
    }

    private InputStream bytes(Configuration settings) throws IOException {
        if (content != null) {
            return new ByteArrayInputStream(content);
        }
        if (path.getFileSystem(settings).getFileStatus(path).getLen() != length) {
            throw new BadInputException(name + ": changed while it was read, or differs between the machines");
        }
        return path.getFileSystem(settings).open(path);
    }

    private @Nullable CompressionCodec codec(Configuration settings) {
        return new CompressionCodecFactory(settings).getCodec(path);
    }

    @SuppressWarnings("deprecation") // Spark 3.5's Commons IO has no builder.
    private InputStream lines(FSDataInputStream file) throws IOException {
        long to = nextLine(file, end);
        long from = nextLine(file, start);
        file.seek(from);
        return new BoundedInputStream(file, to - from);
    }

    private static long nextLine(FSDataInputStream file, long offset) throws IOException {
        if (offset == 0) {
            return 0;
        }
        file.seek(offset - 1);
        int read;
        do {
            read = file.read();
        } while (read != '\n' && read >= 0);
        return file.getPos();
    }

    /** Passes over UTF-8's byte order mark. UTF-16's decoder reads its own. */
    private static Charset charset(InputStream in) throws IOException {
        in.mark(3);
        int mark = in.read() << 8 | in.read();
        if (mark != 0xefbb || in.read() != 0xbf) {
            in.reset();
        }
        return mark == 0xfffe || mark == 0xfeff ? UTF_16 : UTF_8;
    }
}
