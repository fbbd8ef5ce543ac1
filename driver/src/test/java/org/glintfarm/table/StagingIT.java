package org.glintfarm.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.glintfarm.storage.Hdfs;
import org.glintfarm.storage.Location;
import org.glintfarm.storage.Storage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StagingIT {
    @Test
    void aLocalTableIsOnTheClustersFileSystemUntilTheJobEnds(@TempDir Path temp) throws IOException {
        Files.writeString(Files.createDirectories(temp.resolve("sim/frame=3")).resolve("a.csv"), "x\n1\n");
        try (Hdfs hdfs = new Hdfs(temp.resolve("hdfs"), 1)) {
            Configuration settings = new Configuration();
            FileSystem.setDefaultUri(settings, hdfs.locate("/").toString());
            Storage storage = new Storage(() -> settings);
            Listing local = Listing.of(storage.locate(temp + "/sim"));
            Location folder;

            try (Staging staging = new Staging()) {
                Listing shared = staging.share(local);
                folder = storage.locate(shared.base().toString());

                assertThat(folder.isLocal()).isFalse();
                assertThat(folder.child("frame=3/a.csv").open()).hasContent("x\n1\n");
                assertThat(Listing.of(folder.child("*/*.csv")).files()).isEqualTo(shared.files());
                assertThat(staging.share(local)).isSameAs(shared);
                assertThat(staging.share(shared)).isSameAs(shared);
            }
            assertThat(folder.exists()).isFalse();
        }
    }
}
