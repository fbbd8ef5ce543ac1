package org.glintfarm.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.glintfarm.document.Place;
import org.glintfarm.farm.LocalSpark;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Storage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TablesTest {
    @RegisterExtension
    static final LocalSpark SPARK = new LocalSpark();

    private static final Storage STORAGE = new Storage(Configuration::new);
    private static final Place PLACE = new Place("scene.json", 3, 0);
    private static final String CLEAN = "x,y,z\n1.5,-2,3\n4,0.25,1234.5\n";
    private static final List<List<Double>> VALUES = List.of(List.of(1.5, -2.0, 3.0), List.of(4.0, 0.25, 1234.5));

    @TempDir
    Path temp;

    private Tables tables = new Tables(SPARK::sql, Map.of());

    private Source source(String name) {
        return new Source(name, STORAGE.locate(temp + "/" + name));
    }

    private Source write(String name, byte[] content) throws IOException {
        Files.createDirectories(temp.resolve(name).getParent());
        Files.write(temp.resolve(name), content);
        return source(name);
    }

    private Source write(String name, String text) throws IOException {
        return write(name, text.getBytes(UTF_8));
    }

    private List<List<Double>> numbers(Source source, String... columns) {
        Dataset<Row> rows = tables.open(source, null, PLACE);
        Column[] chosen = Stream.of(columns)
                .map(name -> Columns.number(rows, name, PLACE))
                .toArray(Column[]::new);
        return Faults.reading(PLACE, () -> rows.select(chosen).collectAsList()).stream()
                .map(row -> Stream.iterate(0, i -> i + 1)
                        .limit(columns.length)
                        .map(row::<Double>getAs)
                        .toList())
                .toList();
    }

    private List<List<Double>> positions(Source source) {
        return numbers(source, "x", "y", "z");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "\ufeffX,Y,Z\r\n1.5,-2,3\r\n4,0.25,1234.5",
                "x,y,z\r1.5,-2,3\r4,0.25,1234.5\r",
                "x;y;z\n1,5;-2;3\n4;0,25;1234,5\n",
                "sep=;\nx;y;z\n1.5;-2;3\n4;.25;1234.5\n",
                "note\tx\ty\tz\n\t1,5\t-2\t3\na;b\t4\t0,25\t1234,5\n",
                "x,y,z\n\"1,5\",-2,3\n4,\"0,25\",\"1234,5\"\n",
                "Stars, nearby,\n\n,,\nx,y,z\n1.5,-2,3\n,,\n \n4,0.25,1234.5\n\n",
                "# made by a, b, c\n# x, y, z\n 1.5 , \u22122, +3\n4, 25E-2, 1234.5,\n",
                ",z,note,y,x\n0,3,\"a,\n\"\"b\"\"\",-2,1.5\n1,1234.5,c;d,0.25,4\n"
            })
    void aCsvFileAsPeopleSaveItGivesTheCleanValues(String text) throws IOException {
        assertThat(positions(write("t.csv", text))).isEqualTo(VALUES);
    }

    @Test
    void soDoOtherEncodingsAndNames() throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(temp.resolve("t.csv.gz")))) {
            out.write(CLEAN.getBytes(UTF_8));
        }
        assertThat(List.of(
                        source("t.csv.gz"),
                        write("wide.txt", ("\ufeff" + CLEAN).getBytes(UTF_16LE)),
                        write("a [1], 5%.CSV", ("Étoiles\n" + CLEAN).getBytes(ISO_8859_1))))
                .allSatisfy(file -> assertThat(positions(file)).isEqualTo(VALUES));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"x\":1.5,\"y\":-2,\"z\":3}\n\n{\"z\":1234.5,\"x\":4,\"y\":\"0.25\"}",
                "\ufeff[\r\n{\"X\":1.5,\"Y\":-2,\r\n\"Z\":3},{\"X\":4,\"Y\":0.25,\"Z\":1234.5}]"
            })
    void jsonIsLinesOrAnArray(String text) throws IOException {
        assertThat(positions(write("t.json", text))).isEqualTo(VALUES);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            t.csv     | x,y,z/1,2,3/4,far,6           | column "y" has "far" where a number belongs
            t.csv     | x,y,z/1,2,3d                  | has "3d"
            t.csv     | x,y,z/1,2,"1,234"/1,2,3.5     | has "1,234"
            t.csv     | x,y,z/1,2,3//1,2,3/1,5,2,3    | t.csv:5: 4 cells, but the header names 3
            t.csv     | x,y,z/1,5,2,3/1,5,2,3         | no header above the row "1,5,2,3"
            t.csv     | x;y;z/1,5;2;3/1.234;2;3       | t.csv:3: "1.234" is unclear
            t.csv     | x,y,z,n/1,2,3,"a/4,5,6,b      | t.csv:2: a quote is not closed
            t.csv     | 1,2,3/4,5,6                   | no header
            t.csv     | x,y,X/1,2,3                   | two columns are named "x"
            t.csv     | x,y,w/1,2,3                   | no column "z" among "x", "y", "w"
            t.csv     | /                             | is empty
            t.json    | {"x":1,"y":2,"z":3}/{"x":1,   | t.json:2: not JSON
            t.json    | []                            | t.json: has no rows
            t.json    | [[1,2,3]]                     | a row is an object
            t.json    | {"x":1,"y":2,"z":[3]}         | holds array<bigint>
            t.parquet | x,y,z/1,2,3/4,5,6             | not a Parquet file
            """)
    void aFaultIsNamed(String name, String lines, String message) throws IOException {
        Source file = write(name, lines.replace('/', '\n'));

        assertThatThrownBy(() -> positions(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("scene.json:3: ")
                .hasMessageContaining(message);
    }

    @Test
    void missingValuesAreNull() throws IOException {
        assertThat(positions(write("t.csv", "x,y,z\nNA,,-inf\n1,2,3\n1,2")))
                .startsWith(Arrays.asList(null, null, Double.NEGATIVE_INFINITY))
                .endsWith(Arrays.asList(1.0, 2.0, null));
    }

    @Test
    void textStaysAsTypedInATableOfOneColumn() throws IOException {
        Source file = write("t.csv", "lights[0].color\n\"1,0,0\"\n007\n#ff0000\n");

        assertThat(tables.open(file, null, PLACE).collectAsList())
                .extracting(row -> row.<String>getAs("lights[0].color"))
                .containsExactly("1,0,0", "007", "#ff0000");
    }

    @Test
    void foldersAndGlobsJoinFilesByColumnNameAndTakeColumnsFromFolderNames() throws IOException {
        write("sim/frame=7/b.csv", "Title\nZ;x;y\n1234,5;4;0,25");
        write("sim/frame=5/a.csv", "x,y,z\n1.5,-2,3");
        write("sim/README.md", "Not rows");
        write("sim/_SUCCESS", "");
        tables.open(source("sim"), null, PLACE).write().partitionBy("frame").parquet(temp + "/packed");
        Files.move(temp.resolve("packed"), temp.resolve("p [1]"));
        Files.createSymbolicLink(temp.resolve("link"), temp.resolve("p [1]"));

        for (String name : List.of("sim", "sim/*/*.csv", "p [1]", "link/frame=*")) {
            assertThat(positions(source(name))).containsExactlyInAnyOrderElementsOf(VALUES);
            assertThat(numbers(source(name), "frame")).containsExactlyInAnyOrder(List.of(5.0), List.of(7.0));
        }
    }

    @Test
    void slicesHoldEachRowOnceAndInOrder() throws IOException {
        Random random = new Random(1);
        StringBuilder csv = new StringBuilder("\ufeffTitle\r\nx;note\r\n");
        StringBuilder json = new StringBuilder();
        List<List<Double>> expected = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            csv.append(i + ",5;" + "é".repeat(1 + random.nextInt(9)) + "\r\n");
            json.append("{\"x\":" + i + ".5}" + "\n".repeat(1 + random.nextInt(3)));
            expected.add(List.of(i + 0.5));
        }
        SparkSession fine = SPARK.sql().newSession();
        fine.conf().set("spark.sql.files.maxPartitionBytes", 8 * 199);
        tables = new Tables(() -> fine, Map.of());

        for (Source file : List.of(write("t.csv", csv.toString()), write("t.jsonl", json.toString()))) {
            assertThat(tables.open(file, null, PLACE).rdd().getNumPartitions()).isGreaterThan(10);
            assertThat(numbers(file, "x")).isEqualTo(expected);
        }
    }

    @Test
    void aFingerprintFollowsTheFilesAndTheQueryWithoutSpark() throws IOException {
        Tables idle = new Tables(
                () -> {
                    throw new AssertionError("started SQL");
                },
                Map.of());
        write("sim/a.csv", CLEAN);
        String first = idle.fingerprint(source("sim"), null);
        assertThat(tables.fingerprint(source("sim"), null)).isEqualTo(first);

        String queried = idle.fingerprint(source("sim"), "SELECT 1");
        Files.setLastModifiedTime(temp.resolve("sim/a.csv"), FileTime.fromMillis(1000));
        String touched = idle.fingerprint(source("sim"), null);
        write("sim/b.csv", CLEAN);
        assertThat(List.of(first, queried, touched, idle.fingerprint(source("sim"), null)))
                .doesNotHaveDuplicates();
    }

    @Test
    void aCatalogsTableIsKnownByItsFilesAndAViewNever() {
        SparkSession spark = SPARK.sql();
        Tables later = new Tables(SPARK::sql, Map.of());
        spark.range(2).write().option("path", temp + "/steps").saveAsTable("steps");
        spark.range(2).createOrReplaceTempView("fleeting");
        Source steps = source("catalog:default.steps");
        String first = tables.fingerprint(steps, null);

        assertThat(numbers(steps, "ID")).containsExactlyInAnyOrder(List.of(0.0), List.of(1.0));
        assertThat(later.fingerprint(steps, null)).isEqualTo(first);
        spark.sql("INSERT INTO steps VALUES (2)");
        assertThat(later.fingerprint(steps, null)).isNotEqualTo(first);
        assertThat(later.fingerprint(source("catalog:fleeting"), null))
                .isNotEqualTo(tables.fingerprint(source("catalog:fleeting"), null));
    }
}
