package org.glintfarm.api;

import org.glintfarm.document.Document;
import org.glintfarm.load.BuiltScenes;

/** Where a request's scene comes from. */
public sealed interface SceneSource {
    /** Names the job and its default output. The file names in a scene are relative to it. */
    String name();

    /** A scene, a bare model or a bare table, as the command line takes it. */
    record Named(String name) implements SceneSource {}

    /** JSON or XML, as if the file {@code name} held it. */
    record Text(String name, String text) implements SceneSource {}

    /** A document in memory, which may have been changed since it was read. */
    record Edited(Document document) implements SceneSource {
        @Override
        public String name() {
            return document.location().toString();
        }
    }

    record Built(BuiltScenes scenes) implements SceneSource {
        @Override
        public String name() {
            return "scene";
        }
    }
}
