package org.glintfarm.farm;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.glintfarm.checkpoint.Frame;
import org.glintfarm.scene.Asset;

/**
 * Sends frames as broadcasts of bytes, which work whatever serializer the cluster uses. Each large asset has a broadcast
 * of its own, made once however many frames use it, and destroyed when no shipment needs it.
 */
final class BroadcastShipper implements Shipper {
    private static final long LARGE_ASSET = 64 << 10;

    private final JavaSparkContext spark;
    private final Map<String, Sent> sentAssets = new HashMap<>();
    private final IdentityHashMap<Crate, Set<String>> assetsInUse = new IdentityHashMap<>();

    /** These stay even if their shipment is released, since the next is likely to need them. */
    private Set<String> latestAssets = Set.of();

    private boolean closed;

    /** {@code digests} are those of the asset and of the large assets within it. */
    private record Sent(AssetHandle handle, Set<String> digests) {}

    @SuppressWarnings("ArrayRecordComponent") // Compared by identity.
    private record Crate(String[] fingerprints, Broadcast<byte[][][]> frames) implements Shipment {
        @Override
        public String fingerprint(int index) {
            return fingerprints[index];
        }

        @Override
        public Frame unpack(int index) {
            return (Frame) Chunks.read(frames.value()[index]);
        }
    }

    BroadcastShipper(JavaSparkContext spark) {
        this.spark = spark;
    }

    @Override
    public synchronized Shipment ship(List<Frame> frames) {
        Shipper.checkOpen(closed);
        Set<String> digests = new HashSet<>();
        byte[][][] packed = frames.stream().map(frame -> pack(frame, digests)).toArray(byte[][][]::new);
        Crate crate =
                new Crate(frames.stream().map(Frame::fingerprint).toArray(String[]::new), spark.broadcast(packed));
        assetsInUse.put(crate, digests);
        latestAssets = digests;
        return crate;
    }

    /** Serializes the value with handles for its large assets, whose digests it adds to the set. */
    private byte[][] pack(Object value, Set<String> digests) {
        return Chunks.write(value, part -> {
            if (part instanceof Asset asset && !asset.equals(value) && isLarge(asset)) {
                Sent sent = send(asset);
                digests.addAll(sent.digests());
                return sent.handle();
            }
            return part;
        });
    }

    private boolean isLarge(Asset asset) {
        return sentAssets.containsKey(asset.digest()) || Weights.of(asset) >= LARGE_ASSET;
    }

    private Sent send(Asset asset) {
        Sent sent = sentAssets.get(asset.digest());
        if (sent == null) {
            Set<String> digests = new HashSet<>(Set.of(asset.digest()));
            sent = new Sent(new AssetHandle(asset.digest(), spark.broadcast(pack(asset, digests))), digests);
            sentAssets.put(asset.digest(), sent);
        }
        return sent;
    }

    @Override
    public synchronized void release(Shipment shipment) {
        if (assetsInUse.remove((Crate) shipment) != null) {
            ((Crate) shipment).frames().destroy();
            destroyUnusedAssets();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        latestAssets = Set.of();
        List.copyOf(assetsInUse.keySet()).forEach(this::release);
        destroyUnusedAssets();
    }

    private void destroyUnusedAssets() {
        Set<String> unused = new HashSet<>(sentAssets.keySet());
        unused.removeAll(latestAssets);
        assetsInUse.values().forEach(unused::removeAll);
        for (String digest : unused) {
            requireNonNull(sentAssets.remove(digest)).handle().bytes().destroy();
        }
    }
}
