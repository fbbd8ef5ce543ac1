package org.glintfarm.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.glintfarm.document.Place;
import org.glintfarm.farm.LocalSpark;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Storage;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryTest {
    @RegisterExtension
    static final LocalSpark SPARK = new LocalSpark(Map.of("spark.sql.shuffle.partitions", "2"));

    private static final Place PLACE = Place.of("scene.json");

    @TempDir
    static Path temp;

    private static SparkSession spark;
    private static Source table;

    @BeforeAll
    static void furnishTheSession() throws IOException {
        Files.writeString(temp.resolve("t.csv"), "X;name\n1,5;a\n2;b\n");
        table = Source.of(new Storage(Configuration::new).locate(temp + "/t.csv"));
        spark = SPARK.sql();
        spark.range(100).createOrReplaceTempView("data");
        spark.range(1).createOrReplaceTempView("other");
        spark.sql("DECLARE VARIABLE setting = 1");
        UDF1<Integer, Integer> same = value -> value;
        spark.udf().register("own", same, DataTypes.IntegerType);
        spark.udf().register("cbrt", same, DataTypes.IntegerType);
    }

    private static List<Row> run(Source source, String sql) {
        Dataset<Row> rows = new Tables(() -> spark, Map.of()).open(source, sql, PLACE);
        return Faults.reading(PLACE, rows::collectAsList);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            SELECT x * 2 FROM data ORDER BY name DESC;                                              | [[4.0], [3.0]]
            WITH a AS (SELECT * FROM DATA), b AS (SELECT max(x) m FROM a) SELECT m FROM b -- end    | [[2.0]]
            SELECT name FROM data WHERE x > (SELECT min(x) FROM data) AND name NOT LIKE 'z%'        | [[b]]
            SELECT sum(x) OVER (ORDER BY x ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) FROM data      | [[1.5], [3.5]]
            SELECT cbrt(8)                                                                          | [[2.0]]
            SELECT count(*) FROM range(3) r, VALUES (1), (2) v(n) LATERAL VIEW explode(sequence(1, n)) AS i | [[9]]
            SELECT DISTINCT if(cos(pi()) < hash(col), transform(array(1), v -> v + 1)[0], 2) FROM explode(array(1)) | [[2]]
            """)
    void aQueryComputesFromItsTable(String sql, String rows) {
        assertThat(run(table, sql)).hasToString(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            CREATE TABLE made USING csv LOCATION 'TEMP/made' AS SELECT 1           | more than SELECT
            DROP VIEW other                                                        | more than SELECT
            SET spark.sql.shuffle.partitions = 7                                   | more than SELECT
            INSERT OVERWRITE DIRECTORY 'TEMP/made' USING csv SELECT 1              | more than SELECT
            WITH a AS (SELECT 1) INSERT INTO other SELECT * FROM a                 | more than SELECT
            BEGIN DROP VIEW other; END                                             | more than SELECT
            EXECUTE IMMEDIATE 'DROP VIEW other'                                    | more than SELECT
            SELECT TRANSFORM(x) USING 'cat' FROM data                              | more than SELECT
            SELECT * FROM data TABLESAMPLE (50 PERCENT)                            | more than SELECT
            SELECT 1; DROP VIEW other                                              | Syntax error
            SELECT 1) UNION (SELECT * FROM other                                   | Syntax error
            SELECT * FROM other                                                    | read "other"
            SELECT * FROM csv.`TEMP/t.csv`                                         | read "csv.
            SELECT 1 FROM data WHERE EXISTS (SELECT 1 FROM other)                  | read "other"
            WITH other AS (SELECT * FROM other) SELECT * FROM other                | read "other"
            WITH a AS (SELECT * FROM other), other AS (SELECT 1) SELECT * FROM a   | read "other"
            SELECT * FROM (WITH other AS (SELECT 1) SELECT * FROM other), other    | read "other"
            SELECT * FROM IDENTIFIER(concat('oth', 'er'))                          | IDENTIFIER
            SELECT IDENTIFIER(concat('ref', 'lect'))('java.lang.Math', 'abs', 1)   | IDENTIFIER
            SELECT reflect('java.lang.Math', 'abs', 1)                             | call "reflect"
            VALUES (JAVA_METHOD('java.lang.Math', 'abs', 1))                       | call "java_method"
            SELECT * FROM range(try_reflect('java.lang.Math', 'abs', 1))           | call "try_reflect"
            SELECT sum(x) OVER w FROM data WINDOW w AS (ORDER BY own(1))           | call "own"
            SELECT default.sin(1)                                                  | call "default.sin"
            SELECT 1 FROM data LATERAL VIEW own(1) AS i                            | call "own"
            SELECT * FROM sql_keywords()                                           | rows from "sql_keywords"
            SELECT '${spark.app.name}'                                             | use ${...}
            SELECT setting                                                         | may differ
            SELECT current_user                                                    | may differ
            SELECT unix_timestamp()                                                | may differ
            SELECT rand(7)                                                         | hash(id, 1)
            SELECT nothing FROM data                                               | `nothing` cannot be resolved
            SELECT 1 / (x - 2) FROM data                                           | Division by zero
            """)
    void anythingElseIsRefused(String sql, String message) {
        assertThatThrownBy(() -> run(table, sql.replace("TEMP", temp.toString())))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("scene.json: ")
                .hasMessageContaining(message);
        assertThat(temp.resolve("made")).doesNotExist();
        assertThat(spark.table("other").columns()).containsExactly("id");
    }

    @Test
    void aSceneWithNoTableCannotReadTheSessionsData() {
        assertThatThrownBy(() -> run(null, "SELECT * FROM data")).hasMessageContaining("may not read \"data\"");
    }

    @Test
    void anAttachedDatasetKeepsItsFunctionsAndCacheAndTheSessionItsViews() {
        Dataset<Row> own =
                spark.sql("SELECT own(4) AS x, current_date() AS today").cache();
        Tables tables = new Tables(() -> spark, Map.of(table.name(), own));

        assertThat(tables.open(table, "SELECT x + 1 FROM data", PLACE).collectAsList())
                .hasToString("[[5]]");
        assertThat(own.storageLevel().useMemory()).isTrue();
        assertThat(spark.sql("SHOW VIEWS").collectAsList())
                .extracting(view -> view.getString(1))
                .containsExactlyInAnyOrder("data", "other");
        assertThat(spark.table("data").count()).isEqualTo(100);
    }
}
