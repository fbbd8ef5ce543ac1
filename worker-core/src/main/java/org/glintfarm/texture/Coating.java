package org.glintfarm.texture;

import java.util.ArrayList;
import java.util.List;

/** Coats whose texels lie on each other, as a model's maps mostly do, so that one search finds them in all. Immutable. */
public final class Coating {
    static final int MOST_COATS = 4;

    public final Coat[] coats;

    private Coating(List<Coat> coats) {
        this.coats = coats.toArray(Coat[]::new);
    }

    static Coating[] of(List<Coat> coats) {
        List<List<Coat>> piles = new ArrayList<>();
        for (Coat coat : coats) {
            piles.stream()
                    .filter(pile ->
                            pile.size() < MOST_COATS && pile.get(0).pattern.liesOn(coat.pattern))
                    .findFirst()
                    .ifPresentOrElse(pile -> pile.add(coat), () -> piles.add(new ArrayList<>(List.of(coat))));
        }
        return piles.stream().map(Coating::new).toArray(Coating[]::new);
    }

    /** The set of coordinates that it lies in. */
    public int set() {
        return coats[0].pattern.texture.set();
    }
}
