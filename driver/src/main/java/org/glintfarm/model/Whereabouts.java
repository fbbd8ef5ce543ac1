package org.glintfarm.model;

import java.io.IOException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;

/** Where the file is that a model names, though the name was written on another computer. */
final class Whereabouts {
    /** A single letter before the colon is a Windows drive. */
    private static final Pattern URL = Pattern.compile("(?i)(?!file:)[a-z][a-z0-9+.-]+://");

    private static final int MOST_STEPS = 64;

    private final Map<Location, Map<String, Location>> listings = new HashMap<>();

    static boolean isUrl(String name) {
        return URL.matcher(name).lookingAt();
    }

    /** Tries the path as it is written, then ever shorter ends of it beside the holder; always on its file system. */
    Optional<Location> of(Location holder, String name) {
        String path = name.replace('\\', '/').replaceFirst("(?i)^file:", "");
        // Without empty steps, no "//host/share" is left to reach another machine.
        List<String> steps = Arrays.stream(path.split("/", -1))
                .filter(step -> !step.isEmpty() && !step.equals("."))
                .toList();
        if (steps.size() > MOST_STEPS) {
            return Optional.empty();
        }
        Optional<Location> found = path.startsWith("/") ? follow(holder.parent().child("/"), steps) : Optional.empty();
        for (int first = 0; found.isEmpty() && first < steps.size(); first++) {
            found = follow(holder.parent(), steps.subList(first, steps.size()));
        }
        return found;
    }

    private Optional<Location> follow(Location folder, List<String> steps) {
        try {
            Location at = folder;
            for (String step : steps) {
                Location exact = at.child(step);
                at = exact.exists() ? exact : listing(at).get(folded(step));
                if (at == null) {
                    return Optional.empty();
                }
            }
            return at.isPlainFile() ? Optional.of(at) : Optional.empty();
        } catch (IOException | BadInputException | IllegalArgumentException outOfReach) {
            return Optional.empty();
        }
    }

    private Map<String, Location> listing(Location folder) throws IOException {
        Map<String, Location> listing = listings.get(folder);
        if (listing == null) {
            listing = new HashMap<>();
            for (Location child : folder.list()) {
                listing.putIfAbsent(folded(child.name()), child);
            }
            listings.put(folder, listing);
        }
        return listing;
    }

    /** Windows ignores letter case, and macOS also how an accent is coded. */
    private static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
