package org.glintfarm.table;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.apache.hadoop.fs.ChecksumException;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.AnalysisException;
import org.glintfarm.document.Place;
import org.glintfarm.storage.BadInputException;

/** Tells a fault in a table or its query, which Spark may find in any task, from a failure of Spark's own. */
public final class Faults {
    private static final int LONGEST_SUMMARY = 300;
    private static final int DEEPEST_CAUSE = 20;

    private Faults() {}

    /** Runs something that analyses or reads rows, and throws their faults as {@link BadInputException}. */
    public static <T> T reading(Place place, Supplier<T> action) {
        try {
            return action.get();
        } catch (BadInputException e) {
            throw e;
        } catch (Exception e) { // Scala throws checked exceptions undeclared.
            List<Throwable> causes = Stream.<Throwable>iterate(e, Objects::nonNull, Throwable::getCause)
                    .limit(DEEPEST_CAUSE)
                    .toList();
            for (int i = causes.size() - 1; i >= 0; i--) {
                Optional<String> fault = faultIn(causes.get(i));
                if (fault.isPresent()) {
                    throw at(place, fault.get(), e);
                }
            }
            throw e;
        }
    }

    /** Names the place, and only once if it is the file with which the message starts. */
    static BadInputException at(Place place, String fault, Exception cause) {
        int colon = fault.indexOf(':');
        boolean isSame = colon > 0 && ("/" + place).endsWith("/" + fault.substring(0, colon));
        return new BadInputException(place + (isSame ? fault.substring(colon) : ": " + fault), cause);
    }

    private static Optional<String> faultIn(Throwable cause) {
        if (cause instanceof BadInputException) {
            return Optional.ofNullable(cause.getMessage());
        }
        if (cause instanceof FileNotFoundException) {
            return Optional.of("an executor can't read the table: " + summary(cause)
                    + "; put it on storage that every machine shares, such as hdfs:// or s3a://");
        }
        // Class 22 of SQL's states is for bad data, such as a division by zero.
        boolean isData = cause instanceof SparkThrowable spark
                && String.valueOf(spark.getSqlState()).startsWith("22");
        return isData || cause instanceof AnalysisException || isDamage(cause)
                ? Optional.of(summary(cause))
                : Optional.empty();
    }

    private static boolean isDamage(Throwable cause) {
        String message = String.valueOf(cause.getMessage());
        return cause instanceof ZipException
                || cause instanceof ChecksumException
                || cause.getClass().getName().startsWith("org.apache.parquet.")
                || cause.getClass().getSimpleName().equals("SchemaColumnConvertNotSupportedException")
                || message.contains("is not a Parquet file")
                || message.startsWith("[CANNOT_READ_FILE_FOOTER")
                || (cause instanceof IOException && message.startsWith("Unexpected end of input stream"))
                || (cause instanceof IOException && message.startsWith("can not read class org.apache.parquet"));
    }

    /** Spark's message without its codes, its plan, and its advice on settings. */
    static String summary(Throwable cause) {
        String line = String.valueOf(cause.getMessage())
                .strip()
                .lines()
                .findFirst()
                .orElse("")
                .replaceFirst("^\\[[A-Z_.0-9]+] ", "")
                .replaceFirst(" ?(SQLSTATE: |If necessary set |; line \\d+ pos ).*", "");
        return line.length() > LONGEST_SUMMARY ? line.substring(0, LONGEST_SUMMARY) + "..." : line;
    }
}
