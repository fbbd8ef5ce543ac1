package org.glintfarm.storage;

import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Turns names into {@link Location}s. Hadoop is slow to start, so only a URI that needs it starts it. */
public final class Storage {
    private static final Pattern SCHEME = Pattern.compile("([A-Za-z][A-Za-z0-9+.-]+):/");
    private static final Pattern FILE_PREFIX = Pattern.compile("(?i)^file:(//(localhost)?(?=/))?");

    private final Supplier<Configuration> settings;
    private @Nullable Configuration configuration;

    public Storage(Supplier<Configuration> settings) {
        this.settings = settings;
    }

    /** A name without a scheme is on the driver's disk, whatever Hadoop's default file system is. */
    public Location locate(String pathOrUri) {
        Matcher scheme = SCHEME.matcher(pathOrUri);
        if (!scheme.lookingAt()) {
            return LocalLocation.of(this, pathOrUri);
        }
        return switch (scheme.group(1).toLowerCase(Locale.ROOT)) {
            case "file" -> LocalLocation.of(this, FILE_PREFIX.matcher(pathOrUri).replaceFirst(""));
            case "http", "https" ->
                throw new BadInputException(pathOrUri + ": web addresses are not fetched; download the file first");
            default -> HadoopLocation.of(this, pathOrUri);
        };
    }

    static boolean isUri(String name) {
        return SCHEME.matcher(name).lookingAt();
    }

    synchronized Configuration configuration() {
        if (configuration == null) {
            configuration = settings.get();
        }
        return configuration;
    }
}
