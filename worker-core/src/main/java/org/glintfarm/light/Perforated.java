package org.glintfarm.light;

import java.util.List;
import java.util.stream.IntStream;
import org.glintfarm.geometry.Chart;
import org.glintfarm.geometry.Stencil;
import org.glintfarm.sampling.Triple;
import org.glintfarm.scene.Material;
import org.glintfarm.scene.Shape;
import org.glintfarm.scene.Transform;

/** An emitter that shines only as far as it is there. */
record Perforated(Emitter whole, Stencil stencil, Chart chart, int element) implements Emitter {
    /** An object's emitters, in the order of its primitives, with the holes of its material if it has any. */
    static List<Emitter> over(List<Emitter> emitters, Shape shape, Transform transform, Material material) {
        Stencil stencil = Stencil.of(material);
        if (stencil == null) {
            return emitters;
        }
        Chart chart = new Chart(shape, transform);
        return IntStream.range(0, emitters.size())
                .<Emitter>mapToObj(element -> new Perforated(emitters.get(element), stencil, chart, element))
                .toList();
    }

    @Override
    public Triple colour() {
        return new Triple().set(whole.colour()).scale(stencil.typicalOpacity());
    }

    @Override
    public Glow glow() {
        return whole.glow().times(stencil.typicalOpacity());
    }

    @Override
    public boolean sample(Receiver receiver, float u, float v, Incident incident) {
        if (!whole.sample(receiver, u, v, incident)) {
            return false;
        }
        Triple point = incident.scratch.set(receiver.position).add(incident.direction, incident.distance);
        float opacity = stencil.opacity(chart, element, point, incident.site, incident.lookup());
        incident.light.scale(opacity);
        return opacity > 0;
    }

    @Override
    public float density(Receiver receiver, Incident met) {
        return whole.density(receiver, met);
    }
}
