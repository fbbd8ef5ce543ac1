package org.glintfarm.scene;

import java.util.List;

/** Something besides its colour that a pixel can tell of the first surface that it sees. */
public enum Pass {
    DEPTH("depth", "Z"),
    NORMAL("normal", "normal.X", "normal.Y", "normal.Z"),
    ALBEDO("albedo", "albedo.R", "albedo.G", "albedo.B"),
    OBJECT_ID("objectId", "objectId");

    private final String key;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> channels;

    Pass(String key, String... channels) {
        this.key = key;
        this.channels = List.of(channels);
    }

    /** As a scene spells it. */
    public String key() {
        return key;
    }

    public List<String> channels() {
        return channels;
    }

    /** Whether it is the mean of many samples, like the colour. If not, it is what the pixel's centre sees. */
    public boolean isAveraged() {
        return this == NORMAL || this == ALBEDO;
    }
}
