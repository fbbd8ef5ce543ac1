package org.glintfarm.farm;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.glintfarm.checkpoint.Frame;

/**
 * Passes frames and replies by reference when tasks run in the driver's own JVM. A broadcast would hold each mesh three
 * times over, and Spark would copy each reply five times.
 */
final class LocalShipper implements Shipper {
    private static final Map<Long, Shelf> SHELVES = new ConcurrentHashMap<>();
    private static final AtomicLong NEXT_NUMBER = new AtomicLong();

    private final Set<Long> ours = ConcurrentHashMap.newKeySet();
    private boolean closed;

    private record Shelf(List<Frame> frames, Map<Long, byte[][]> replies) {}

    private static final class Ticket implements Shipment {
        private static final long serialVersionUID = 1;

        private final long number = NEXT_NUMBER.getAndIncrement();

        @Override
        public String fingerprint(int index) {
            return unpack(index).fingerprint();
        }

        @Override
        public Frame unpack(int index) {
            return shelf().frames().get(index);
        }

        @Override
        public byte[][] post(byte[][] reply) {
            long receipt = NEXT_NUMBER.getAndIncrement();
            shelf().replies().put(receipt, reply);
            return new byte[][] {
                ByteBuffer.allocate(Long.BYTES).putLong(receipt).array()
            };
        }

        @Override
        public byte[][] receive(byte[][] posted) {
            return requireNonNull(
                    shelf().replies().remove(ByteBuffer.wrap(posted[0]).getLong()));
        }

        private Shelf shelf() {
            return requireNonNull(SHELVES.get(number), "the job has ended");
        }
    }

    @Override
    public synchronized Shipment ship(List<Frame> frames) {
        Shipper.checkOpen(closed);
        Ticket ticket = new Ticket();
        ours.add(ticket.number);
        SHELVES.put(ticket.number, new Shelf(frames, new ConcurrentHashMap<>()));
        return ticket;
    }

    @Override
    public void release(Shipment shipment) {
        long number = ((Ticket) shipment).number;
        SHELVES.remove(number);
        ours.remove(number);
    }

    @Override
    public synchronized void close() {
        closed = true;
        ours.forEach(SHELVES::remove);
        // Other renders in this JVM would have to build their frames again.
        if (SHELVES.isEmpty()) {
            Stages.forget();
        }
    }
}
