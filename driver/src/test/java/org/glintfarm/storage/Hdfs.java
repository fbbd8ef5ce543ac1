package org.glintfarm.storage;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;

/** A real HDFS on loopback, inside the test's JVM. */
public final class Hdfs implements AutoCloseable {
    private final MiniDFSCluster cluster;
    private final Storage storage = new Storage(Configuration::new);

    public Hdfs(Path folder, int datanodes) throws IOException {
        cluster = new MiniDFSCluster.Builder(new Configuration(), folder.toFile())
                .numDataNodes(datanodes)
                .build();
        cluster.waitActive();
    }

    public Location locate(String path) {
        return storage.locate("hdfs://127.0.0.1:" + cluster.getNameNodePort() + path);
    }

    public void stopDatanode() {
        cluster.stopDataNode(0);
    }

    @Override
    public void close() {
        cluster.shutdown();
    }
}
