package org.glintfarm.load;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.glintfarm.document.Place;
import org.glintfarm.document.Setting;
import org.glintfarm.storage.BadInputException;

/**
 * One row of a sweep, without its empty cells.
 *
 * @param table as messages name it
 * @param number from 1
 * @param values by path, in the columns' order, each as {@code --set} spells it
 * @param labels by column: what only describes the row
 */
public record SweepRow(String table, int number, Map<String, String> values, Map<String, String> labels) {

    /** By path. */
    public Map<String, Setting> settings() {
        Map<String, Setting> settings = new LinkedHashMap<>();
        values.forEach((path, value) ->
                settings.put(path, new Setting(path + "=" + value, place() + ", column " + Place.quote(path))));
        return settings;
    }

    public List<String> assignments() {
        return settings().values().stream().map(Setting::assignment).toList();
    }

    /** Names this row in the action's faults that would otherwise not. */
    public <T> T blaming(Supplier<T> action) {
        try {
            return action.get();
        } catch (BadInputException e) {
            String message = String.valueOf(e.getMessage());
            throw message.contains(place()) ? e : new BadInputException(place() + ": " + message, e);
        }
    }

    private String place() {
        return table + ": row " + number;
    }
}
