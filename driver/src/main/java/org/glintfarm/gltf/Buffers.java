package org.glintfarm.gltf;

import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.glintfarm.document.Place;
import org.glintfarm.model.Companions;
import org.glintfarm.storage.Location;

/** A file's binary data, as its buffer views cut it. */
final class Buffers {
    private final GlTF json;
    private final Pointer root;
    private final List<ByteBuffer> buffers = new ArrayList<>();
    private final long totalBytes;

    Buffers(GlTF json, Pointer root, Container container, Location file, Companions companions) throws IOException {
        this.json = json;
        this.root = root;
        Map<Location, ByteBuffer> files = new HashMap<>();
        for (Buffer buffer : Pointer.all(json.getBuffers())) {
            Pointer at = root.item("buffers", buffers.size());
            String uri = buffer.getUri();
            ByteBuffer bytes;
            if (uri == null) {
                bytes = container.binary().orElseThrow(() -> at.error("has no \"uri\", and the file no binary chunk"));
            } else if (Uris.isData(uri)) {
                bytes = ByteBuffer.wrap(Uris.data(uri, at));
            } else {
                Location other = companions
                        .find(file, Uris.path(uri))
                        .orElseThrow(() -> at.error("its data, " + Place.quote(Uris.path(uri)) + ", is missing"));
                bytes = files.containsKey(other) ? files.get(other) : Container.bytesOf(other);
                files.put(other, bytes);
            }
            int length = at.required(buffer.getByteLength(), "byteLength");
            if (length > bytes.limit()) {
                throw at.error("cut short: byteLength is " + length + ", but its data has " + bytes.limit() + " bytes");
            }
            buffers.add(bytes);
        }
        totalBytes = file.length()
                + files.values().stream().mapToLong(ByteBuffer::limit).sum();
    }

    /** Of the file and those that hold its buffers. */
    long totalBytes() {
        return totalBytes;
    }

    ByteBuffer view(int index, Pointer from) {
        BufferView view = from.pick(json.getBufferViews(), "bufferViews", index);
        Pointer at = root.item("bufferViews", index);
        ByteBuffer buffer = at.pick(buffers, "buffers", at.required(view.getBuffer(), "buffer"));
        int offset = Objects.requireNonNullElse(view.getByteOffset(), 0);
        int length = at.required(view.getByteLength(), "byteLength");
        if (offset < 0 || length < 0 || (long) offset + length > buffer.limit()) {
            throw at.error(length + " bytes from byte " + offset + " don't fit in its buffer of " + buffer.limit());
        }
        return buffer.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** 0 if the view's elements follow each other without gaps. */
    int stride(int index, Pointer from) {
        return Objects.requireNonNullElse(
                from.pick(json.getBufferViews(), "bufferViews", index).getByteStride(), 0);
    }
}
