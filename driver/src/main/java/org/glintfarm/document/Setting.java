package org.glintfarm.document;

/**
 * A {@code PATH=VALUE} for a scene.
 *
 * @param origin where it was given, as messages about it name the place
 */
public record Setting(String assignment, String origin) {
    /** As {@code --set} gives it. */
    public static Setting of(String assignment) {
        return new Setting(assignment, "--set " + Place.quote(assignment));
    }

    public Document applyTo(Document document) {
        return document.with(assignment, origin);
    }

    /** The value as the scene takes it, on one line. */
    public String valueAsJson() {
        Node value = new Assignment(assignment, Place.of(origin)).value();
        return value == null ? "null" : JsonWriter.line(value);
    }
}
