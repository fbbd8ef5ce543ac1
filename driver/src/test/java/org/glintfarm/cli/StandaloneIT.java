package org.glintfarm.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.glintfarm.load.ShotOptions;
import org.glintfarm.storage.FramePattern;
import org.glintfarm.storage.Location;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A standalone master, two workers and HDFS, as scripts/local-cluster starts them. Kryo is off. */
class StandaloneIT {
    @TempDir
    static Path temp;

    private static Map<String, String> settings;
    private static String master;
    private static Location hdfs;

    @BeforeAll
    static void start() throws Exception {
        int masterPort = freePort();
        int hdfsPort = freePort();
        settings = Map.of(
                "CLUSTER_DIR", temp.resolve("the cluster").toString(),
                "CLUSTER_MASTER_PORT", Integer.toString(masterPort),
                "CLUSTER_HDFS_PORT", Integer.toString(hdfsPort),
                "CLUSTER_UI_PORT", "0");
        localCluster("start");
        master = "--master spark://127.0.0.1:" + masterPort;
        hdfs = Sample.locate("hdfs://127.0.0.1:" + hdfsPort + "/job");
        Sample.writeTo(hdfs);
    }

    @AfterAll
    static void stop() throws Exception {
        localCluster("stop");
    }

    private static void localCluster(String command) throws Exception {
        new Run(
                        temp,
                        settings,
                        List.of(Run.ROOT.resolve("scripts/local-cluster").toString(), command))
                .exitsWith(0);
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    @Test
    void anAnimationGoesFromHdfsToHdfs() throws Exception {
        Run.submit(
                        temp,
                        Run.SPARK_4,
                        master,
                        "render " + hdfs + "/film.json --frames 1-10x3 -o " + hdfs + "/film/f-##.png")
                .exitsWith(0);

        assertThat(hdfs.child("film").list())
                .map(Location::name)
                .filteredOn(name -> !name.startsWith("."))
                .containsExactly("f-01.png", "f-04.png", "f-07.png", "f-10.png");
        for (int frame = 1; frame <= 10; frame += 3) {
            Sample.assertShows(
                    hdfs.child(FramePattern.fill("film/f-##.png", frame)),
                    hdfs.child("film.json"),
                    frame,
                    ShotOptions.NONE);
        }
    }

    @Test
    void theLauncherRendersOnePixelOnTwoExecutors() throws Exception {
        Run.launcher(temp, "", "render " + hdfs + "/still.json --size 1x1 -o pixel.png " + master)
                .exitsWith(0);

        Sample.assertShows(
                Sample.locate(temp.resolve("pixel.png")), hdfs.child("still.json"), 1, new ShotOptions(1, 1, 0, 0));
    }
}
