package org.glintfarm.farm;

import java.io.Serializable;
import org.glintfarm.checkpoint.Frame;

/** What a task needs in order to get at a batch of frames, and to reply. It is small, and travels with the task. */
interface Shipment extends Serializable {

    String fingerprint(int index);

    Frame unpack(int index);

    /** What a task hands to Spark in place of its reply. */
    default byte[][] post(byte[][] reply) {
        return reply;
    }

    /** Turns that back into the reply, on the driver. */
    default byte[][] receive(byte[][] posted) {
        return posted;
    }

    /** The frame ready to trace, which is done once in each JVM. */
    default Stages.Staged stage(int index) {
        return Stages.of(fingerprint(index), () -> unpack(index));
    }
}
