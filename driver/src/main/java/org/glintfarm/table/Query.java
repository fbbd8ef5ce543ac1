package org.glintfarm.table;

import java.util.List;
import java.util.UUID;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.glintfarm.document.Place;
import org.jspecify.annotations.Nullable;

/** Runs a scene's {@code sql}, and leaves the session as it was. */
final class Query {
    private Query() {}

    /** @param data null if the query generates its rows */
    static Dataset<Row> run(SparkSession spark, String sql, @Nullable Dataset<Row> data, Place place) {
        QueryGuard guard = new QueryGuard(spark, place);
        guard.checkText(sql, data == null ? List.of() : List.of("data"));
        if (data == null) {
            return guard.checkResolved(spark.sql(sql));
        }
        // The session may have a view called data, and may be running other renders.
        String view = "glintfarm_" + UUID.randomUUID().toString().replace("-", "");
        String whole = "WITH data AS (SELECT * FROM " + view + ") SELECT * FROM (" + withoutEnd(sql) + "\n)";
        guard.checkText(whole, List.of(view));
        data.createOrReplaceTempView(view);
        try {
            return guard.checkResolved(spark.sql(whole));
        } finally {
            // The public dropTempView would also drop the caller's cache of these rows.
            spark.sessionState().catalog().dropTempView(view);
        }
    }

    private static String withoutEnd(String sql) {
        String text = sql.strip();
        return text.endsWith(";") ? text.substring(0, text.length() - 1) : text;
    }
}
