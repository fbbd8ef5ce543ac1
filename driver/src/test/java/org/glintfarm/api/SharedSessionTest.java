package org.glintfarm.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.storage.BlockId;
import org.apache.spark.storage.BlockManager;
import org.apache.spark.storage.BroadcastBlockId;
import org.glintfarm.farm.LocalSpark;
import org.glintfarm.farm.RenderFailedException;
import org.glintfarm.report.JobReport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import scala.jdk.javaapi.CollectionConverters;

/** Spark's cleaner is off, so that it can't hide a leak. */
@Timeout(240)
class SharedSessionTest {
    @RegisterExtension
    static final LocalSpark SPARK = new LocalSpark(
            Map.of("spark.glintfarm.alwaysBroadcast", "true", "spark.cleaner.referenceTracking", "false"));

    private static final String SCENE = """
            {"image": {"width": 48, "height": 32}, "camera": {"position": [0, 0, 9], "lookAt": [0, 0, 0], "fov": 40},
             "lights": [{"type": "point", "position": [0, 0, 9]}], "animation": {"start": 1, "end": 2},
             "objects": [{"type": "spheres", "table": "dots", "sql": "SELECT * FROM data", "radius": 0.3}]}""";
    private static final CountDownLatch NEIGHBOUR_MAY_END = new CountDownLatch(1);
    private static final CountDownLatch ROWS_ARE_BEING_READ = new CountDownLatch(1);

    @TempDir
    Path folder;

    private static Dataset<Row> dots(int y) {
        return SPARK.sql()
                .sql("SELECT id / 2500 - 2 AS x, " + y + " AS y, 0 AS z, 1 + id DIV 5000 AS frame FROM range(10000)");
    }

    private RenderRequest request(Dataset<Row> dots, String name) {
        return RenderRequest.ofText(SCENE)
                .table("dots", dots)
                .output(folder + "/" + name + "-#.png")
                .build();
    }

    @AfterEach
    @Timeout(60)
    void nothingIsLeft() throws Exception {
        await(() -> SPARK.context().statusTracker().getActiveJobIds().length == 0);
        await(() -> shipments() == 0);
        await(() -> blocks().noneMatch(BlockId::isRDD));
        await(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().startsWith("glintfarm-")));
        assertThat(SPARK.context().getPersistentRDDs()).isEmpty();
        assertThat(SPARK.sql().sharedState().cacheManager().isEmpty()).isTrue();
        assertThat(SPARK.sql().catalog().listTables().collectAsList()).isEmpty();
        assertThat(SPARK.sql().catalog().listTables("global_temp").collectAsList())
                .isEmpty();
    }

    @Test
    void rendersAtOnceGiveWhatTheyGiveInTurnAndLeaveTheSessionAsItWas() throws Exception {
        Glintfarm farm = Glintfarm.on(SPARK.sql());
        SPARK.sql().range(7).createTempView("data");
        Object settings = SPARK.sql().conf().getAll();
        SPARK.context().setJobGroup("mine", "my own work");

        List<Rendering<JobReport>> jobs = new ArrayList<>();
        for (int y = 0; y < 3; y++) {
            jobs.add(farm.start(request(dots(y), "together" + y)));
        }
        jobs.forEach(Rendering::result);
        for (int y = 0; y < 3; y++) {
            farm.render(request(dots(y), "alone" + y));
            assertThat(folder.resolve("together" + y + "-2.png"))
                    .hasSameBinaryContentAs(folder.resolve("alone" + y + "-2.png"));
        }

        assertThat(Fixtures.pixels(folder.resolve("alone0-2.png")))
                .isNotEqualTo(Fixtures.pixels(folder.resolve("alone1-2.png")));
        assertThat(jobs).allMatch(job -> job.fraction() == 1);
        assertThat(SPARK.context().getLocalProperty("spark.jobGroup.id")).isEqualTo("mine");
        assertThat(SPARK.context().getJobTags()).isEmpty();
        assertThat(SPARK.sql().conf().getAll()).isEqualTo(settings);
        assertThat(SPARK.sql().table("data").count()).isEqualTo(7);
        SPARK.sql().catalog().dropTempView("data");
    }

    @Test
    void cancellingStopsTheTracingAndSparesTheCallersJob() throws Exception {
        SPARK.context().setJobGroup("mine", "my own work");
        JavaFutureAction<List<Boolean>> neighbour = SPARK.context()
                .parallelize(List.of(1), 1)
                .map(one -> NEIGHBOUR_MAY_END.await(200, TimeUnit.SECONDS))
                .collectAsync();
        Rendering<JobReport> endless = Glintfarm.on(SPARK.sql())
                .start(RenderRequest.of(Fixtures.still(folder).toString())
                        .size(2000, 2000)
                        .samples(4096)
                        .output(folder + "/endless.png")
                        .build());
        await(() -> endless.fraction() > 0);
        assertThat(shipments()).isPositive();

        endless.cancel();

        assertThatThrownBy(endless::result)
                .isInstanceOf(RenderFailedException.class)
                .hasMessageStartingWith("stopped");
        NEIGHBOUR_MAY_END.countDown();
        assertThat(neighbour.get()).containsExactly(true);
    }

    @Test
    void cancellingStopsTheReadingOfATable() throws Exception {
        Dataset<Row> stuck = dots(0).filter((FilterFunction<Row>) row -> {
            ROWS_ARE_BEING_READ.countDown();
            await(TaskContext.get()::isInterrupted);
            return true;
        });
        Rendering<JobReport> job = Glintfarm.on(SPARK.sql()).start(request(stuck, "stuck"));
        ROWS_ARE_BEING_READ.await();

        job.cancel();

        assertThatThrownBy(job::result)
                .isInstanceOf(RenderFailedException.class)
                .hasMessageStartingWith("stopped");
    }

    private static Stream<BlockId> blocks() {
        return CollectionConverters.asJava(SparkEnv.get().blockManager().getMatchingBlockIds(block -> true)).stream();
    }

    /** Ours hold arrays of arrays; the others are Spark's own, for its tasks. */
    private static long shipments() {
        BlockManager manager = SparkEnv.get().blockManager();
        return blocks().filter(block ->
                        block instanceof BroadcastBlockId id && id.field().isEmpty())
                .map(block -> manager.memoryStore().getValues(block))
                .filter(values -> values.isDefined() && values.get().next() instanceof Object[])
                .count();
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(20);
        }
    }
}
