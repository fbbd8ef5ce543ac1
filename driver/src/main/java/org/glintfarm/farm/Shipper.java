package org.glintfarm.farm;

import java.util.List;
import java.util.concurrent.CancellationException;
import org.apache.spark.api.java.JavaSparkContext;
import org.glintfarm.checkpoint.Frame;

/** Makes frames reachable from tasks. It stays on the driver, and is thread-safe. */
interface Shipper extends AutoCloseable {

    static Shipper to(JavaSparkContext spark) {
        boolean shareMemory =
                spark.isLocal() && !spark.sc().conf().getBoolean("spark.glintfarm.alwaysBroadcast", false);
        return shareMemory ? new LocalShipper() : new BroadcastShipper(spark);
    }

    /** A frame may finish loading after its render was cancelled, and then nobody would free its shipment. */
    static void checkOpen(boolean closed) {
        if (closed) {
            throw new CancellationException();
        }
    }

    Shipment ship(List<Frame> frames);

    /** Frees what only this shipment's tasks needed. */
    void release(Shipment shipment);

    /** Frees everything. */
    @Override
    void close();
}
