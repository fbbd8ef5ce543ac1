package org.glintfarm.farm;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.glintfarm.checkpoint.Frame;

/** Hands frames to tasks in the driver's own JVM. A broadcast would hold each mesh three times over. */
final class LocalShipper implements Shipper {
    private static final Map<Long, List<Frame>> SHELF = new ConcurrentHashMap<>();
    private static final AtomicLong NEXT_PLACE = new AtomicLong();

    private final Set<Long> places = ConcurrentHashMap.newKeySet();

    private static final class Ticket implements Shipment {
        private static final long serialVersionUID = 1;

        private final long place = NEXT_PLACE.getAndIncrement();

        @Override
        public String fingerprint(int index) {
            return unpack(index).fingerprint();
        }

        @Override
        public Frame unpack(int index) {
            return requireNonNull(SHELF.get(place), "the job has ended").get(index);
        }
    }

    @Override
    public Shipment ship(List<Frame> frames) {
        Ticket ticket = new Ticket();
        places.add(ticket.place);
        SHELF.put(ticket.place, frames);
        return ticket;
    }

    @Override
    public void release(Shipment shipment) {
        long place = ((Ticket) shipment).place;
        SHELF.remove(place);
        places.remove(place);
    }

    @Override
    public void close() {
        places.forEach(SHELF::remove);
        Stages.forget();
    }
}
