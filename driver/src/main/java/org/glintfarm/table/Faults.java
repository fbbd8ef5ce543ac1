package org.glintfarm.table;

import java.util.function.Supplier;
import org.glintfarm.document.Place;
import org.glintfarm.storage.BadInputException;

/** Tells a fault in a table or its query, which Spark may find in any task, from a failure of Spark's own. */
public final class Faults {
    private Faults() {}

    /** Runs something that analyses or reads rows, and throws their faults as {@link BadInputException}. */
    public static <T> T reading(Place place, Supplier<T> action) {
        try {
            return action.get();
        } catch (BadInputException e) {
            throw e;
        } catch (Exception e) { // Scala throws checked exceptions undeclared.
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof BadInputException || cause instanceof org.apache.spark.sql.AnalysisException) {
                    throw place.error(String.valueOf(cause.getMessage()));
                }
            }
            throw e;
        }
    }
}
