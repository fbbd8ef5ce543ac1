package org.glintfarm.load;

import org.glintfarm.document.Fields;
import org.glintfarm.document.Node;
import org.glintfarm.document.Value;
import org.glintfarm.scene.Image;
import org.glintfarm.scene.Sky;

/** Binds "background": a colour, or an environment map. */
final class Skies {
    private Skies() {}

    static Varying<Sky> bind(Value background, Timeline timeline, Models models) {
        if (background.isText()) {
            throw background.mustBe("a colour, or a map such as {\"file\": \"sky.hdr\"}");
        }
        boolean isSequence = background.node() instanceof Node.Mapping
                && background.fields().find("file").filter(models::isSequence).isPresent();
        return timeline.bind(
                background,
                isSequence,
                (now, moment) ->
                        now.node() instanceof Node.Mapping ? map(now.fields(), models, moment) : Sky.of(now.colour()));
    }

    private static Sky map(Fields sky, Models models, Moment moment) {
        sky.allow("file", "preset", "color", "intensity", "rotation");
        sky.refuseBoth("file", "preset");
        boolean isStudio =
                sky.find("preset").map(preset -> preset.word("studio")).isPresent();
        return new Sky(
                Lights.strength(sky),
                isStudio
                        ? StudioSky.MAP
                        : sky.find("file")
                                .flatMap(file -> models.image(file, moment))
                                .orElse(Image.WHITE),
                sky.get("rotation", 0).number());
    }
}
