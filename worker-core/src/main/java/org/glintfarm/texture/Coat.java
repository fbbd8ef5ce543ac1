package org.glintfarm.texture;

import java.util.List;
import org.glintfarm.scene.Slot;

/** A pattern and the slots of one material that it fills, so that it is read once for them all. Immutable. */
public final class Coat {
    public final Pattern pattern;
    public final Slot.Use[] uses;

    /** The {@link Lookup#rows} that the uses need, from this one to before {@link #endRow}. */
    final int firstRow;

    final int endRow;

    Coat(List<Slot.Use> uses) {
        this.pattern = Pattern.of(uses.get(0).texture());
        this.uses = uses.toArray(Slot.Use[]::new);
        this.firstRow = uses.stream()
                .mapToInt(use -> Lookup.firstRow(use.channel()))
                .min()
                .orElseThrow();
        this.endRow = uses.stream()
                .mapToInt(use -> Lookup.endRow(use.channel()))
                .max()
                .orElseThrow();
    }
}
