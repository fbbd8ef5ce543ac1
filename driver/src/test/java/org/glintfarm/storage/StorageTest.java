package org.glintfarm.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StorageTest {
    @ParameterizedTest
    @ValueSource(strings = {"https", "FTP", "sftp", "webhdfs", "swebhdfs", "har"})
    void aSceneCannotNameAServerThatTheUserDidNot(String scheme) throws IOException {
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                    .configureBlocking(false);
            String uri = scheme + "://127.0.0.1:" + server.socket().getLocalPort() + "/chair.obj";
            Location scene = new Storage(Configuration::new).locate("room.json");
            assertThatThrownBy(() -> scene.sibling(uri))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("web addresses are not fetched");
            assertThat(server.accept()).as("a connection").isNull();
        }
    }
}
