package org.glintfarm.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HadoopLocationIT extends LocationContract {
    private static Hdfs hdfs;

    @BeforeAll
    static void start(@TempDir Path temp) throws IOException {
        hdfs = new Hdfs(temp, 1);
    }

    @AfterAll
    static void stop() {
        hdfs.close();
    }

    @Override
    Location folder() {
        return hdfs.locate("/" + UUID.randomUUID());
    }

    @Test
    void acrossFileSystemsANameIsAUri() {
        Location local = new Storage(Configuration::new).locate("/scenes/room.json");
        Location remote = hdfs.locate("/models/chair.obj");
        assertThat(local.sibling(remote.relativeTo(local.parent()))).isEqualTo(remote);
        assertThat(remote.sibling(local.relativeTo(remote.parent()))).isEqualTo(local);
        assertThat(remote.sibling("/other.obj")).isEqualTo(hdfs.locate("/other.obj"));
    }
}
