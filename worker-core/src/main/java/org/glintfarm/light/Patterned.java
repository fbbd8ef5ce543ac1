package org.glintfarm.light;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.glintfarm.geometry.Chart;
import org.glintfarm.geometry.Site;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Slot;
import org.glintfarm.scene.Transform;
import org.glintfarm.texture.Lookup;
import org.glintfarm.texture.Pattern;

/**
 * An emitter whose light is multiplied by a texture.
 *
 * @param mean roughly that factor over the whole emitter. It only steers the choice of emitters, so it may be wrong.
 */
record Patterned(Emitter even, Screen screen, int element, Triple mean) implements Emitter {
    /** What all the emitters of an object have in common. */
    record Screen(Chart chart, Pattern pattern, Slot.Channel channel) {}

    /** An object's emitters, in the order of its primitives, under the emission texture of its material if it has one. */
    static List<Emitter> over(List<Emitter> emitters, Shape shape, Transform transform, Material material) {
        Optional<Slot.Use> found = material.textures().stream()
                .filter(use -> use.slot() == Slot.EMISSION)
                .findFirst();
        if (found.isEmpty()) {
            return emitters;
        }
        Screen screen = new Screen(
                new Chart(shape, transform),
                Pattern.of(found.get().texture()),
                found.get().channel());
        Lookup lookup = new Lookup();
        Site site = new Site();
        List<Emitter> patterned = new ArrayList<>();
        for (int element = 0; element < emitters.size(); element++) {
            float width = screen.chart.survey(element, screen.pattern.texture.set(), site);
            lookup.at(screen.pattern, site.u, site.v, width, screen.channel);
            patterned.add(new Patterned(
                    emitters.get(element), screen, element, lookup.colour(0, screen.channel, new Triple())));
        }
        return patterned;
    }

    @Override
    public Triple colour() {
        return new Triple().set(even.colour()).multiply(mean);
    }

    @Override
    public Glow glow() {
        return even.glow().times(colour().mean() / even.colour().mean());
    }

    @Override
    public boolean sample(Receiver receiver, float u, float v, Incident incident) {
        if (!even.sample(receiver, u, v, incident)) {
            return false;
        }
        Site site = incident.site;
        Lookup lookup = incident.lookup();
        Triple point = incident.scratch.set(receiver.position).add(incident.direction, incident.distance);
        screen.chart.locate(element, screen.pattern.texture.set(), point, site);
        lookup.at(screen.pattern, site.u, site.v, 0, screen.channel);
        incident.light.multiply(lookup.colour(0, screen.channel, incident.scratch));
        return true;
    }

    @Override
    public float density(Receiver receiver, Incident met) {
        return even.density(receiver, met);
    }
}
