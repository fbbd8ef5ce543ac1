package org.glintfarm.scene;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A heavy part of a scene. Its digest names its content, so it is sent and built once however many frames use it. */
public abstract sealed class Asset implements Serializable permits Mesh, Particles, Layer, Image, Bitmap {
    private static final long serialVersionUID = 1;

    private final String digest;

    Asset(String digest) {
        this.digest = digest;
    }

    public final String digest() {
        return digest;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Asset asset && digest.equals(asset.digest);
    }

    @Override
    public final int hashCode() {
        return digest.hashCode();
    }

    @Override
    public final String toString() {
        return getClass().getSimpleName() + " " + digest;
    }
}
