package org.glintfarm.model;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.glintfarm.document.Place;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Rgb;
import org.glintfarm.storage.Location;

/** The statements under one newmtl, by their keys in lower case. */
final class MtlEntry {
    record Statement(Place place, String text) {
        double number(String word) {
            try {
                double number = Double.parseDouble(word);
                if (Math.abs(number) <= Value.LARGEST) {
                    return number;
                }
            } catch (NumberFormatException e) {
                throw place.error("expected a number, not " + Place.quote(word));
            }
            throw place.error("expected a number from -1e12 to 1e12, not " + Place.quote(word));
        }

        /** None is negative. "xyz" before a colour and "-halo" before an opacity make little difference. */
        private double[] amounts() {
            String numbers = text.replaceFirst("(?s)(#|//).*", "").replaceFirst("^(xyz|-halo)", "");
            return Arrays.stream(numbers.strip().split("\\s+", -1))
                    .limit(3)
                    .mapToDouble(word -> Math.max(0, number(word)))
                    .toArray();
        }
    }

    private final Location file;
    private final Map<String, Statement> statements = new HashMap<>();

    MtlEntry(Location file) {
        this.file = file;
    }

    Location file() {
        return file;
    }

    /** Exporters leave keys without a value, and a spectrum's file is of no use to us. */
    void put(String key, Statement statement) {
        if (!statement.text().isEmpty() && !statement.text().startsWith("spectral ")) {
            statements.put(key, statement);
        }
    }

    boolean has(String key) {
        return statements.containsKey(key);
    }

    /** That of the first of these keys that has one. */
    Optional<Statement> statement(String... keys) {
        return Arrays.stream(keys).filter(this::has).findFirst().map(statements::get);
    }

    double number(String key, double otherwise) {
        return statement(key).map(found -> found.amounts()[0]).orElse(otherwise);
    }

    double share(String key, double otherwise) {
        return Math.min(1, number(key, otherwise));
    }

    /** One number is a grey. */
    Rgb colour(String key, double greyOtherwise) {
        return statement(key)
                .map(Statement::amounts)
                .map(rgb -> rgb.length < 3 ? Rgb.grey(rgb[0]) : new Rgb(rgb[0], rgb[1], rgb[2]))
                .orElse(Rgb.grey(greyOtherwise));
    }

    /** A colour that sends on no more light than it gets. */
    Rgb tint(String key, double greyOtherwise) {
        Rgb colour = colour(key, greyOtherwise);
        return new Rgb(Math.min(1, colour.red()), Math.min(1, colour.green()), Math.min(1, colour.blue()));
    }
}
