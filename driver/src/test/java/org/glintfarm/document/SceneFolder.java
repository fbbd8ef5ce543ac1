package org.glintfarm.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.glintfarm.storage.BadInputException;
import org.glintfarm.storage.Location;
import org.glintfarm.storage.Storage;

/** A folder of a test's input files. */
public record SceneFolder(Path path) {
    public static Location locate(Path file) {
        return new Storage(Configuration::new).locate(file.toString());
    }

    public Location locate(String name) {
        return locate(path.resolve(name));
    }

    public Location write(String name, String text) {
        return write(name, text.getBytes(UTF_8));
    }

    public Location write(String name, byte[] bytes) {
        try {
            Files.createDirectories(path.resolve(name).getParent());
            Files.write(path.resolve(name), bytes);
            return locate(name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes and reads scene.json, with ' standing for ". */
    public Document json(String text) {
        return Document.read(write("scene.json", text.replace('\'', '"')));
    }

    public Document xml(String text) {
        return Document.read(write("scene.xml", text));
    }

    /** The message with which the action refuses its input, without this folder's name. */
    public String refusal(Runnable action) {
        return org.junit.jupiter.api.Assertions.assertThrows(BadInputException.class, action::run)
                .getMessage()
                .replace(path + "/", "");
    }
}
