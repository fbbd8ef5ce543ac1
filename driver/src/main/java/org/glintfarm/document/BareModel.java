package org.glintfarm.document;

import org.glintfarm.document.Node.Mapping;
import org.glintfarm.storage.Location;

/** The scene that a model's file stands for when it is named alone: the model, lit from every side. */
final class BareModel {
    private static final String STUDIO = """
            {
              "background": [0.03, 0.035, 0.045],
              "lights": [
                {"type": "directional", "direction": [2, -3, -2], "color": [0.85, 0.8, 0.72]},
                {"type": "directional", "direction": [-3, -1, -1], "color": [0.2, 0.24, 0.3]},
                {"type": "directional", "direction": [0, -1, 2], "color": 0.4}
              ],
              "objects": [
                {"type": "mesh", "material":
                  {"type": "phong", "ambient": 0.06, "diffuse": 0.7, "specular": 0.15, "shininess": 30}}
              ]
            }""";

    private BareModel() {}

    static Mapping scene(Location model) {
        Place place = Place.of(model);
        return new Assignment("objects[0].file=" + JsonWriter.quoted(model.name()), place)
                .applyTo((Mapping) JsonReader.read(STUDIO, place));
    }
}
