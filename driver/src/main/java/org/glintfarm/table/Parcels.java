package org.glintfarm.table;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import org.apache.commons.lang3.SerializationUtils;

/** Objects as bytes, which Spark can carry whatever its serializer: Kryo fails on a record. */
final class Parcels {
    private Parcels() {}

    static byte[] pack(Serializable object) {
        return SerializationUtils.serialize(object);
    }

    /** Classes are found by the loader of whoever reads the stream, and under spark-submit a library's lacks ours. */
    static <T> T unpack(byte[] parcel, Class<T> type) {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(parcel))) {
            return type.cast(in.readObject());
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
