package org.glintfarm.table;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.glintfarm.load.TableSummary;
import org.glintfarm.storage.Location;

/** What a job has learnt of its tables, by their fingerprints. Kept beside its output, so that it need not ask again. */
final class Notes {
    private final Pages used = new Pages(new HashMap<>(), new HashMap<>());
    private Pages recalled = used;
    private boolean hasNews;

    record Pages(Map<String, List<String>> headers, Map<String, TableSummary> summaries) {}

    List<String> header(String fingerprint, Supplier<List<String>> reader) {
        return look(fingerprint, used.headers(), recalled.headers(), reader);
    }

    TableSummary summary(String fingerprint, Supplier<TableSummary> reader) {
        return look(fingerprint, used.summaries(), recalled.summaries(), reader);
    }

    private <T> T look(String fingerprint, Map<String, T> now, Map<String, T> earlier, Supplier<T> reader) {
        T note = now.getOrDefault(fingerprint, earlier.get(fingerprint));
        if (note == null) {
            note = reader.get();
            hasNews = true;
        }
        now.put(fingerprint, note);
        return note;
    }

    void recall(Location file) {
        try (InputStream in = file.open()) {
            Pages read = new ObjectMapper().readValue(in, Pages.class);
            recalled = new Pages(Map.copyOf(read.headers()), Map.copyOf(read.summaries()));
        } catch (IOException | RuntimeException absentOrDamaged) {
            // The tables are scanned again.
        }
    }

    void keep(Location file) throws IOException {
        if (hasNews) {
            file.publish(out -> new ObjectMapper().writeValue(out, used));
        }
    }
}
