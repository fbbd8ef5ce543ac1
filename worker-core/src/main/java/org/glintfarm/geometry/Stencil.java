package org.glintfarm.geometry;

import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Cover;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Slot;
import org.glintfarm.texture.Lookup;
import org.glintfarm.texture.Pattern;
import org.jspecify.annotations.Nullable;

/** The holes of a material whose {@link Cover} is not solid. Immutable. */
public final class Stencil {
    private final boolean masks;
    private final float factor;
    private final float cutoff;
    private final @Nullable Pattern pattern;
    private final Slot.Channel channel;

    private Stencil(Cover cover, Slot.@Nullable Use texture) {
        this.masks = cover.mode() == Cover.Mode.MASK;
        this.factor = (float) cover.opacity();
        this.cutoff = (float) cover.cutoff();
        this.pattern = texture == null ? null : Pattern.of(texture.texture());
        this.channel = texture == null ? Slot.Channel.ALL : texture.channel();
    }

    /** Null for a solid. */
    public static @Nullable Stencil of(Material material) {
        if (material.cover().mode() == Cover.Mode.SOLID) {
            return null;
        }
        return new Stencil(
                material.cover(),
                material.textures().stream()
                        .filter(use -> use.slot() == Slot.OPACITY)
                        .findFirst()
                        .orElse(null));
    }

    /** A rough figure for the whole surface, which is 0 only if none of it is there. */
    public float typicalOpacity() {
        return !masks ? factor : factor >= cutoff ? 1 : 0;
    }

    /**
     * How much is there at a point of a primitive, from 0 to 1. The texture is read at its sharpest, so that all rays
     * agree on the holes. Overwrites {@code site} and {@code lookup}.
     */
    public float opacity(Chart chart, int element, Triple point, Site site, Lookup lookup) {
        float opacity = factor;
        if (pattern != null || chart.mapping.opacities().length > 0) {
            chart.locate(element, pattern == null ? 0 : pattern.texture.set(), point, site);
            opacity *= site.opacity;
        }
        if (pattern != null) {
            lookup.at(pattern, site.u, site.v, 0, channel);
            opacity *= lookup.number(0, channel);
        }
        if (masks) {
            return opacity >= cutoff ? 1 : 0;
        }
        // Blending equal values can round them a little, which must not turn a solid part into a veil.
        return opacity > 1 - 0x1p-20f ? 1 : opacity > 0 ? opacity : 0;
    }
}
