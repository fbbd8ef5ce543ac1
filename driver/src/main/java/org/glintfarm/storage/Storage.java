package org.glintfarm.storage;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.jspecify.annotations.Nullable;

/** Turns names into {@link Location}s. Hadoop is slow to start, so only a URI that needs it starts it. */
public final class Storage {
    private static final Pattern SCHEME = Pattern.compile("([A-Za-z][A-Za-z0-9+.-]+):/");
    private static final Pattern FILE_PREFIX = Pattern.compile("(?i)^file:(//(localhost)?(?=/))?");

    /** Hadoop would fetch these from any host with no connector or setting. An archive may lie on any of the others. */
    private static final Pattern WEB_SERVER = Pattern.compile("(?i)(s?ftps?|s?webhdfs|har)://[^/]+");

    private final Set<String> namedServers = ConcurrentHashMap.newKeySet();
    private final Supplier<Configuration> settings;
    private @Nullable Configuration configuration;

    public Storage(Supplier<Configuration> settings) {
        this.settings = settings;
    }

    /** A name without a scheme is on the driver's disk, whatever Hadoop's default file system is. */
    public Location locate(String pathOrUri) {
        webServer(pathOrUri).ifPresent(namedServers::add);
        Matcher scheme = SCHEME.matcher(pathOrUri);
        if (!scheme.lookingAt()) {
            return LocalLocation.of(this, pathOrUri);
        }
        return switch (scheme.group(1).toLowerCase(Locale.ROOT)) {
            case "file" -> LocalLocation.of(this, FILE_PREFIX.matcher(pathOrUri).replaceFirst(""));
            case "http", "https" -> throw notFetched(pathOrUri);
            default -> HadoopLocation.of(this, pathOrUri);
        };
    }

    /** A URI that is written in a file, which may come from a stranger. */
    Location locateForFile(String uri) {
        Optional<String> stranger = webServer(uri)
                .filter(server -> !namedServers.contains(server))
                .filter(server -> !Optional.of(server)
                        .equals(webServer(configuration().get(FileSystem.FS_DEFAULT_NAME_KEY, ""))));
        if (stranger.isPresent()) {
            throw notFetched(uri);
        }
        return locate(uri);
    }

    private static Optional<String> webServer(String uri) {
        Matcher server = WEB_SERVER.matcher(uri);
        return server.lookingAt() ? Optional.of(server.group().toLowerCase(Locale.ROOT)) : Optional.empty();
    }

    private static BadInputException notFetched(String uri) {
        return new BadInputException(uri + ": web addresses are not fetched; download the file first");
    }

    static boolean isUri(String name) {
        return SCHEME.matcher(name).lookingAt();
    }

    public synchronized Configuration configuration() {
        if (configuration == null) {
            configuration = settings.get();
        }
        return configuration;
    }
}
